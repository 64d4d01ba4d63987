"""KPat's saves: XML that places every card, and then lists what each step changed."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from cardtable import Card, Game, quoted, unknown

from ..lines import looks_like_xml
from ..text import FormatError, error_context
from ..traits import Role, draw_size
from ..xml_tree import read_element
from .builder import PositionBuilder
from .format import DealFormat

_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()
_SUITS = ["clubs", "diamonds", "hearts", "spades"]
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("store", "play", "stack"), "tableau"),
    **dict.fromkeys(("target", "legs", "waste", "away"), "foundation"),
    **dict.fromkeys(("talon", "redeals"), "stock"),
    "freecell": "cell",
    "pile": "waste",
}
_PILE = re.compile(r"([a-z]+)([0-9]{0,2})")

_Place = tuple[Role, int]
"""A pile's role, and its number among those of that role."""


class _SavedPiles:
    """The cards as KPat has them. An `id` tells apart equal cards of two packs."""

    def __init__(self, game: Game) -> None:
        self.piles: dict[_Place, list[str]] = defaultdict(list)
        self.cards: dict[str, Card] = {}
        self._places: dict[str, _Place] = {}
        self._game = game

    def apply(self, state: Element) -> None:
        """Each index is where the card ends up, so every card is lifted before any is put down."""
        moved: dict[str, tuple[int, _Place]] = {}
        for move in state.iterfind("move"):
            place = _read_place(move)
            for index, card in enumerate(move.iterfind("card"), _read_index(move)):
                moved[self._lift(card)] = index, place
        for key, (index, place) in sorted(moved.items(), key=lambda entry: entry[1]):
            if index > len(self.piles[place]):
                raise FormatError(f"{self.cards[key].up} is put above a gap in its pile")
            self.piles[place].insert(index, key)
            self._places[key] = place

    def _lift(self, element: Element) -> str:
        rank, suit = _choice(element, "rank", _RANKS), _choice(element, "suit", _SUITS)
        card = Card.of(_RANKS.index(rank) + 1, suit[0].upper())
        key = f"{element.get('id', '').strip()} {card}"
        turn = element.get("turn") and _choice(element, "turn", ["face-up", "face-down"])
        face_up = turn == "face-up" if turn else self.cards.get(key, card).face_up
        self.cards[key] = card if face_up else card.down
        if len(self.cards) > len(self._game.layout.deck.cards):
            fact = f"it has more cards than {self._game.info.title}"
            raise PositionBuilder(self._game).other_game(fact)
        if key in self._places:
            self.piles[self._places.pop(key)].remove(key)
        return key

    def contents(self, role: Role) -> list[list[Card]]:
        count = max((number + 1 for other, number in self.piles if other == role), default=0)
        return [[self.cards[key] for key in self.piles[role, n]] for n in range(count)]


def _choice(element: Element, name: str, valid: list[str]) -> str:
    value = element.get(name, "").strip()
    if value not in valid:
        raise FormatError(unknown(name, value, valid))
    return value


def _read_place(move: Element) -> _Place:
    name = move.get("pile", "").strip()
    found = _PILE.fullmatch(name)
    if not found or found[1] not in _ROLES:
        raise FormatError(unknown("pile", name, _ROLES))
    return _ROLES[found[1]], int(found[2] or 0)


def _read_index(move: Element) -> int:
    index = move.get("position", "").strip()
    if not re.fullmatch(r"[0-9]{1,3}", index):
        raise FormatError(f"a move's position is a small number, not {quoted(index)}")
    return int(index)


def _check_draw(game: Game, save: Element) -> None:
    saved, ours = save.get("game-type-options", "").strip(), draw_size(game)
    if ours and saved in ("1", "3") and int(saved) != ours:
        raise FormatError(
            f"it was saved with a draw of {saved}, and this game turns {ours}; add -o draw={saved}"
        )


def _read(game: Game, text: str) -> str:
    save, table = read_element(text, "kpat-game"), _SavedPiles(game)
    for number, state in enumerate(save.iterfind("state"), 1):
        with error_context(f"state {number}"):
            table.apply(state)
        if state.get("current") == "true":  # later states were undone
            break
    if not table.cards:
        raise FormatError("the save holds no cards")
    builder, columns = PositionBuilder(game), table.contents("tableau")
    for pile, cards in zip(builder.columns(len(columns)), columns, strict=True):
        builder.put(pile, cards, f"the cards of {pile}")
    # KPat keeps each of Spider's deals in a pile of its own, and the first is dealt first.
    stock = [card for cards in reversed(table.contents("stock")) for card in cards]
    builder.spread("stock", [stock], "the stock")
    builder.spread("waste", table.contents("waste"), "the waste")
    builder.spread("cell", table.contents("cell"), "the cells")
    builder.spread("foundation", table.contents("foundation"), "the foundations")
    _check_draw(game, save)
    return builder.notation()


def _recognises(game: Game, text: str) -> bool:
    return looks_like_xml(text) and "kpat" in text.lower()


FORMAT = DealFormat(recognises=_recognises, read=_read)
