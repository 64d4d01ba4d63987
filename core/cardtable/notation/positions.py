"""Positions as text: one line for each variable that needs one, and each pile that holds cards."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import islice

from ..errors import NotationError, UnknownCards, quoted, unknown
from ..model.board import Board, BoardGame
from ..model.cards import HIDDEN, Card, Cards
from ..model.draft import Draft
from ..model.piles import Pile
from ..model.variables import Value

MOST_CHARACTERS = 1_000_000

_SEPARATORS = re.compile(r"[\s,;]+")


def write_position(board: Board) -> str:
    layout = board.game.layout
    # Defaults are worked out as a reader would: in order, with later variables at their start.
    reader = Draft(board.game, board.contents, [var.start for var in layout.variables])
    lines = []
    for slot, (variable, value) in enumerate(zip(layout.variables, board.values, strict=True)):
        if variable.implied is None:
            reader.values[slot] = value
    for slot, (variable, value) in enumerate(zip(layout.variables, board.values, strict=True)):
        if value != variable.default(reader):
            lines.append(f"{variable.name}: {variable.write(value)}")
        reader.values[slot] = value
    for pile, cards in zip(layout.piles, board.contents, strict=True):
        if cards:
            lines.append(f"{pile}: {' '.join(map(str, cards))}")
    return "\n".join(lines)


def read_position(
    game: BoardGame, text: str, opening: Callable[[], Board], *, unknowns: bool = False
) -> tuple[Draft, list[Cards]]:
    """The table that a text describes, and its piles with `HIDDEN` for each `??`.

    With `unknowns`, the cards that the text does not name stand in for those.
    """
    if len(text) > MOST_CHARACTERS:
        raise NotationError(f"a position is at most {MOST_CHARACTERS:,} characters long")
    reader = _Reader(game, opening)
    for number, line in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        if entry := line.partition("#")[0].strip():
            try:
                reader.read_line(entry, number)
            except NotationError as error:
                raise NotationError(f"line {number}: {error}") from None
    if reader.unknown and not unknowns:
        raise UnknownCards(f"every card is needed, and ?? stands for {reader.unknown} of them")
    return reader.finish()


def imply_values(draft: Draft, given: dict[str, Value]) -> None:
    """Set each variable: as given, or else as the piles and the earlier variables imply."""
    variables = draft.game.layout.variables
    for slot, variable in enumerate(variables):
        if variable.implied is None:
            draft.values[slot] = given.get(variable.name, variable.start)
    for slot, variable in enumerate(variables):
        known = variable.name in given
        draft.values[slot] = given[variable.name] if known else variable.default(draft)


class _Reader:
    def __init__(self, game: BoardGame, opening: Callable[[], Board]) -> None:
        self.unknown = 0
        self._opening = opening
        self._game = game
        self._piles = {pile.name: pile for pile in game.layout.piles}
        self._variables = {variable.name: variable for variable in game.layout.variables}
        self._unplaced = Counter(game.layout.deck.cards)
        self._contents: list[Cards] = [()] * len(self._piles)
        self._values: dict[str, Value] = {}
        self._lines: dict[str | Card, int] = {}

    def read_line(self, line: str, number: int) -> None:
        label, colon, rest = line.partition(":")
        name = label.strip().lower()
        if not colon:
            raise NotationError(
                f"expected a pile and its cards, as in 't1: 7C', not {quoted(line)}"
            )
        if name in self._lines:
            raise NotationError(f"{name} is already given on line {self._lines[name]}")
        self._lines[name] = number
        if name in self._variables:
            self._values[name] = self._variables[name].read(rest)
        elif name in self._piles:
            self._read_pile(self._piles[name], rest, number)
        else:
            raise NotationError(unknown("pile", label.strip(), (*self._piles, *self._variables)))

    def _read_pile(self, pile: Pile, text: str, number: int) -> None:
        cards = [_card(word) for word in _SEPARATORS.split(text) if word]
        if pile.limit is not None and len(cards) > pile.limit:
            held = f"{pile.limit} card{'s' * (pile.limit != 1)}"
            raise NotationError(f"{pile} holds at most {held}, not {len(cards)}")
        self.unknown += cards.count(HIDDEN)
        for card in (card.up for card in cards if card is not HIDDEN):
            if card not in self._unplaced:
                raise NotationError(f"{card} is not in this game's deck")
            if not self._unplaced[card]:
                raise NotationError(f"one {card} too many; it is also on line {self._lines[card]}")
            self._unplaced[card] -= 1
            self._lines[card] = number
        self._place(pile, cards)

    def _place(self, pile: Pile, cards: list[Card]) -> None:
        if pile.private:
            cards = sorted(card.up for card in cards)
        face_down = pile.facing == "down"
        self._contents[pile.index] = tuple(card.down if face_down else card for card in cards)

    def finish(self) -> tuple[Draft, list[Cards]]:
        if not any(self._contents):
            raise NotationError("the position is empty")
        missing = list(self._unplaced.elements())
        spare = iter(missing)
        for pile in self._piles.values():
            if pile.aside and pile.name not in self._lines:
                self._place(pile, list(islice(spare, pile.limit or len(self._opening()[pile]))))
        if len(missing := list(spare)) != self.unknown:
            deck = len(self._game.layout.deck.cards)
            found = f"found {deck - len(missing) + self.unknown} cards of {deck}"
            shown = " ".join(map(str, missing[:13])) + " ..." * (len(missing) > 13)
            raise NotationError(
                f"{found}, counting each ??" if self.unknown else f"{found}; missing {shown}"
            )
        spare = iter(missing)
        contents = [
            tuple(_stand_in(pile, next(spare)) if card is HIDDEN else card for card in cards)
            for pile, cards in zip(self._piles.values(), self._contents, strict=True)
        ]
        starts = [variable.start for variable in self._variables.values()]
        draft = Draft(self._game, contents, starts)
        draft._turn_up()
        for pile, cards in zip(self._piles.values(), self._contents, strict=True):
            if cards and cards[-1] is HIDDEN and draft[pile][-1].face_up and not pile.private:
                raise NotationError(f"the top card of {pile} lies face up, so it cannot be ??")
        imply_values(draft, self._values)
        return draft, self._contents


def _card(word: str) -> Card:
    return HIDDEN if word in ("??", "<??>") else Card(word)


def _stand_in(pile: Pile, card: Card) -> Card:
    return card if pile.private else card.down
