"""How cards rank against each other, and which suit each counts as."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from attrs import field, frozen

from ..errors import LoadError
from .cards import FACE_DOWN, FACES, HIDDEN, SUIT_NAMES, Card
from .fields import as_tuple, validated

if TYPE_CHECKING:
    from .board import Board

_JACK = 11
_SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}
_HAND_SUITS = ("C", "D", "S", "H", "")  # the colours alternate


class Ranking(NamedTuple):
    """A card order under one trump suit. The lists are indexed by the card."""

    suits: list[str]
    heights: list[int]
    masks: dict[str, int]
    """The cards that count as each suit, with bit `int(card)` for each."""


@frozen(field_transformer=validated)
class CardOrder:
    """Decides what follows suit, what wins a trick, and how a hand is displayed."""

    name: ClassVar[str] = "card-order"
    trumps: str = ""
    """A suit's letter, or a variable that holds one."""
    ranks: tuple[int, ...] = field(default=(*range(2, 14), 1), converter=as_tuple, kw_only=True)
    """From lowest to highest."""
    bowers: bool = field(default=False, kw_only=True)
    """The jack of trumps is the highest trump, and the other jack of its colour the next."""

    def __attrs_post_init__(self) -> None:
        if len(set(self.ranks)) < len(self.ranks) or not set(self.ranks) <= set(range(1, 14)):
            raise LoadError(f"CardOrder: ranks lists ranks from 1 to 13, once each: {self.ranks}")

    def trump_suit(self, board: "Board") -> str:
        """The letter of trumps, or "" while there are none."""
        return suit_named(board, self.trumps)

    def ranking(self, trumps: str) -> Ranking:
        return _ranking(self.ranks, self.bowers, trumps)

    def suit_of(self, board: "Board", card: Card) -> str:
        """The suit that the card counts as. A joker is a trump."""
        return self.ranking(self.trump_suit(board)).suits[card]

    def height(self, board: "Board", card: Card) -> int:
        """Of two cards that count as one suit, the one of greater height wins."""
        return self.ranking(self.trump_suit(board)).heights[card]

    def sort(self, board: "Board", cards: Sequence[Card]) -> list[Card]:
        """The cards as a player holds them: melds first, then by suit, with trumps last."""
        trumps = self.trump_suit(board)
        suits, heights, _ = self.ranking(trumps)
        first = _HAND_SUITS.index(trumps) + 1 if trumps else 0
        places = {suit: (n - first) % len(_HAND_SUITS) for n, suit in enumerate(_HAND_SUITS)}
        melds = board.game.layout.melds
        groups, rest = melds.arrange(cards) if melds and HIDDEN not in cards else ((), tuple(cards))
        unmatched = sorted(rest, key=lambda card: (places[suits[card]], heights[card]))
        return [card for meld in groups for card in meld] + unmatched


def suit_named(board: "Board", suit_or_variable: str) -> str:
    if not suit_or_variable or suit_or_variable in SUIT_NAMES:
        return suit_or_variable
    letter = board.var(suit_or_variable)
    return str(letter) if letter in SUIT_NAMES else ""


@cache
def _ranking(ranks: tuple[int, ...], bowers: bool, trumps: str) -> Ranking:
    ranking = Ranking([""] * 2 * FACE_DOWN, [0] * 2 * FACE_DOWN, {})
    for card in FACES:
        suit, height = card.suit, ranks.index(card.rank) + 1 if card.rank in ranks else 0
        if card.is_joker:
            suit, height = trumps, len(ranks) + 3
        elif bowers and card.rank == _JACK and trumps in (suit, _SAME_COLOUR[suit]):
            suit, height = trumps, len(ranks) + 1 + (suit == trumps)
        for side in (card, card.down):
            ranking.suits[side], ranking.heights[side] = suit, height
        ranking.masks[suit] = ranking.masks.get(suit, 0) | 1 << card
    return ranking
