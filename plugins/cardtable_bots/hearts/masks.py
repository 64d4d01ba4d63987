"""Sets of cards as the bits of a number. Within a suit, a higher card is a larger number."""

from collections.abc import Iterable

from cardtable import HIDDEN, Card

BIT = {
    Card(rank + suit): 1 << (13 * place + height)
    for place, suit in enumerate("CDHS")
    for height, rank in enumerate("23456789TJQKA")
}
CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = tuple(0x1FFF << 13 * place for place in range(4))
PACK = sum(SUITS)
SUIT_OF = {card: suit for card in BIT.values() for suit in SUITS if card & suit}
HEIGHT = {card: (card.bit_length() - 1) % 13 for card in BIT.values()}
"""0 for a two, up to 12 for an ace."""

TWO_OF_CLUBS, JACK, QUEEN = BIT[Card("2C")], BIT[Card("JD")], BIT[Card("QS")]
CATCHERS = BIT[Card("KS")] | BIT[Card("AS")]
"""The spades that the queen can be dropped on."""
JACK_AND_ABOVE = DIAMONDS & -JACK
PENALTIES = HEARTS | QUEEN


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card.up] for card in cards if card is not HIDDEN)


def of_ranks(ranks: str) -> int:
    return mask(Card(rank + suit) for rank in ranks for suit in "CDHS")


def each(cards: int) -> list[int]:
    """The single cards, lowest first."""
    singles = []
    while cards:
        singles.append(cards & -cards)
        cards &= cards - 1
    return singles


def highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def above(card: int) -> int:
    """The higher cards of its suit."""
    return SUIT_OF[card] & -2 * card


def below(card: int) -> int:
    return SUIT_OF[card] & (card - 1)
