"""Puts the cards that a file lists on a game's piles, and checks that they make up its deck."""

from collections import Counter
from collections.abc import Sequence

from cardtable import HIDDEN, Card, Game, Pile, counted

from ..text import FormatError, error_context
from ..traits import (
    Role,
    group_of,
    has_suit_foundations,
    hides_cards,
    hole_of,
    homes_whole_suits,
    piles_of,
    sample_opening,
    shifts_to,
)

_SUITS = "CDHS"


class PositionBuilder:
    """Builds a position's notation. `where` is the line or key that a card comes from."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.unplaced = Counter(game.layout.deck.cards)
        self._contents: dict[Pile, list[Card]] = {pile: [] for pile in game.layout.piles}
        self._sources: dict[Card, str] = {}

    def other_game(self, fact: str) -> FormatError:
        return FormatError(f"this is a board of another game: {fact}")

    def columns(self, count: int, noun: str = "column") -> tuple[Pile, ...]:
        """The game's columns, if it has just so many."""
        piles = piles_of(self.game, "tableau")
        if count != len(piles):
            wanted = len(piles) or "none"
            raise self.other_game(
                f"it has {counted(count, noun)}, and {self.game.info.title} has {wanted}"
            )
        return piles

    def put(self, pile: Pile, cards: Sequence[Card], where: str) -> None:
        """Add cards to a pile, bottom first."""
        known = [card for card in cards if card is not HIDDEN]
        if not all(card.face_up for card in known) and not hides_cards(self.game, pile):
            title = self.game.info.title
            raise self.other_game(f"it has face-down cards in {pile}, and {title} has none there")
        with error_context(where):
            for card in known:
                self._take(card.up, where)
            held = len(self._contents[pile]) + len(cards)
            if pile.limit is not None and held > pile.limit:
                raise FormatError(f"{pile} holds at most {counted(pile.limit, 'card')}, not {held}")
        self._contents[pile] += cards

    def as_dealt(self, pile: Pile, row: int, card: Card) -> Card:
        """The card, facing as the game deals it there. The core turns up those that are free."""
        dealt = sample_opening(self.game)[pile][row : row + 1]
        return card.up if pile.facing == "up" and all(c.face_up for c in dealt) else card.down

    def deal(self, pile: Pile, cards: Sequence[Card], where: str) -> None:
        """Fill a pile from a source that does not say how the cards face."""
        self.put(pile, [self.as_dealt(pile, row, card) for row, card in enumerate(cards)], where)

    def spread(self, role: Role, piles: Sequence[Sequence[Card]], where: str) -> None:
        """Give each pile of a role its cards, in order, facing as the game deals them."""
        places = piles_of(self.game, role)
        used = max((number for number, cards in enumerate(piles, 1) if cards), default=0)
        if used > len(places):
            given = counted(used, role) if len(piles) > 1 or places else f"a {role}"
            title = self.game.info.title
            raise self.other_game(f"it has {given}, and {title} has {len(places) or 'none'}")
        for pile, cards in zip(places, piles, strict=False):
            self.put(pile, [card.up if pile.facing == "up" else card.down for card in cards], where)

    def send_home(self, cards: Sequence[Card], where: str) -> None:
        """Put each card on a foundation of its suit, in the order given."""
        if cards and not has_suit_foundations(self.game):
            title = self.game.info.title
            raise self.other_game(f"it has a foundation for each suit, and {title} has not")
        if HIDDEN in cards:
            raise FormatError(f"{where}: a card on a foundation cannot be unknown")
        for card in cards:
            self.put(self._foundation_for(card), [card.up], where)

    def top_of_hole(self, card: Card, where: str) -> None:
        hole = hole_of(self.game)
        if hole is None:
            title = self.game.info.title
            raise self.other_game(f"it has a single foundation, and {title} has not")
        self.put(hole, [card.up], where)

    def notation(self) -> str:
        if hole := hole_of(self.game):
            self._fill_beneath(hole)
        if homes_whole_suits(self.game):
            self._order_whole_suits()
        lines = (f"{pile}: {' '.join(map(str, cards))}" for pile, cards in self._filled())
        return "\n".join(lines)

    def _filled(self) -> list[tuple[Pile, list[Card]]]:
        return [(pile, cards) for pile, cards in self._contents.items() if cards]

    def _take(self, card: Card, where: str) -> None:
        if card not in self.unplaced:
            raise FormatError(f"{card} is not in the deck of {self.game.info.title}")
        if not self.unplaced[card]:
            copies = self.game.layout.deck.cards.count(card)
            often = "twice" if copies == 1 else f"{copies + 1} times"
            raise FormatError(f"{card} is given {often}; it is also in {self._sources[card]}")
        self.unplaced[card] -= 1
        self._sources[card] = where

    def _foundation_for(self, card: Card) -> Pile:
        """The pile that the card continues, or else an empty one: its suit's own if possible."""
        piles, deck = piles_of(self.game, "foundation"), self.game.layout.deck
        room = len(deck.cards) // len(piles)
        begun = [
            (pile, cards[-1].rank)
            for pile in piles
            if (cards := self._contents[pile]) and cards[-1].suit == card.suit and len(cards) < room
        ]
        continued = [pile for pile, top in begun if (card.rank - top) % len(deck.ranks) == 1]
        own = piles[_SUITS.index(card.suit) :: len(_SUITS)]
        empty = [pile for pile in (*own, *piles) if not self._contents[pile]]
        if begun and (homes_whole_suits(self.game) or len(piles) <= len(_SUITS)):
            return begun[0][0]
        return (*continued, *empty, *piles)[0]

    def _order_whole_suits(self) -> None:
        size = len(self.game.layout.deck.ranks)
        for pile, cards in self._filled():
            if pile.role == "foundation":
                if len(cards) != size:
                    fact = f"it has part of a suit at home, and in {self.game.info.title}"
                    raise self.other_game(f"{fact} only whole suits go there")
                cards.sort(key=lambda card: -card.rank)

    def _fill_beneath(self, hole: Pile) -> None:
        """The cards that the file leaves out lie in the hole, if they can have been played."""
        held = self._contents[hole]
        first = group_of(self.game, hole).start
        firsts = [Card(word) for word in first.split()] if isinstance(first, str) else []
        beneath = sorted(self.unplaced.elements(), key=lambda card: card not in firsts)
        if len(held) != 1 or not beneath or (firsts and beneath[0] not in firsts):
            return
        if any(HIDDEN in cards for cards in self._contents.values()):
            return  # which cards they are is then unknown too
        rules = shifts_to(self.game, "foundation")
        follows = any(
            rule.onto is not None and rule.onto(held[0], card) for rule in rules for card in beneath
        )
        if follows or not rules or self._stock_was_used():
            held[:0] = beneath

    def _stock_was_used(self) -> bool:
        opening = sample_opening(self.game)
        return any(
            len(self._contents[pile]) < len(opening[pile]) for pile in piles_of(self.game, "stock")
        )
