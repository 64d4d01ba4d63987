"""Sets of cards as the bits of a number, which is what makes the fast model fast."""

from collections.abc import Iterable
from itertools import groupby

from cardtable import Card, CardOrder, Deck


class Pack:
    """The game's cards as bits, in the order that holds while one suit is trumps.

    Within a suit a higher card is a larger number, and trumps are larger than all the rest.
    """

    def __init__(self, deck: Deck, order: CardOrder, trumps: str) -> None:
        suit_of, height, _ = order.ranking(trumps)
        cards = sorted(deck.cards, key=lambda c: (suit_of[c] == trumps, suit_of[c], height[c]))
        self.bit = {card: 1 << place for place, card in enumerate(cards)}
        self.card = {bit: card for card, bit in self.bit.items()}
        suits = {name: self.mask(suit) for name, suit in groupby(cards, suit_of.__getitem__)}
        self.suits = tuple(suits.values())
        self.all = sum(self.suits)
        self.trumps = suits.get(trumps, 0) if trumps else 0
        self.suit_of = {card: suit for suit in self.suits for card in each(suit)}
        self.height = {card: n for suit in self.suits for n, card in enumerate(each(suit))}
        """0 for the lowest card of a suit."""

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(self.bit.get(card.up, 0) for card in cards)

    def cards(self, mask: int) -> tuple[Card, ...]:
        return tuple(map(self.card.__getitem__, each(mask)))

    def above(self, card: int) -> int:
        """The higher cards of its suit."""
        return self.suit_of[card] & -2 * card

    def below(self, card: int) -> int:
        return self.suit_of[card] & (card - 1)

    def suits_with(self, cards: int) -> int:
        """Every card of the suits that these cards belong to."""
        return sum(suit for suit in self.suits if suit & cards)


def each(cards: int) -> list[int]:
    """The single cards, lowest first."""
    singles = []
    while cards:
        singles.append(cards & -cards)
        cards &= cards - 1
    return singles


def highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1
