"""The shuffles behind the deal numbers of Microsoft's FreeCell, FreeCell Pro and PySolFC."""

import random
from collections.abc import Callable

from cardtable import Card, Game, NotationError, Position

from .dealing import deal_in_order

LAST_MICROSOFT = 2**33 - 1
LAST_PYSOL = 10**20 - 1
_FIRST_TWISTER = 32_000

_Chooser = Callable[[int], int]
"""Given how many cards are left, the index of the next one."""


def microsoft(game: Game, number: int) -> Position:
    """`ms:N` and `fcpro:N`. FreeCell Pro's numbers go on where Microsoft's end."""
    _check_range("Microsoft's and FreeCell Pro's", number, 1, LAST_MICROSOFT)
    return deal_in_order(game, _microsoft_shuffle(game, number))


def pysol(game: Game, number: int) -> Position:
    """`pysol:N`."""
    _check_range("PySolFC's", number, 0, LAST_PYSOL)
    if number < _FIRST_TWISTER:
        return deal_in_order(game, _microsoft_shuffle(game, number))
    twister = random.Random(number)  # Python promises that random() gives these numbers for ever
    return deal_in_order(game, _draw(_by_suit(game), lambda left: int(twister.random() * left)))


def _check_range(whose: str, number: int, first: int, last: int) -> None:
    if not first <= number <= last:
        raise NotationError(f"{whose} deal numbers run from {first} to {last}, not {number}")


def _microsoft_shuffle(game: Game, number: int) -> list[Card]:
    state = number % 2**32

    def choose(left: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**32
        high = state >> 16
        if number >= 2**32:
            return (high + 1) % left
        return (high % 2**15 + (2**15 if number >= 2**31 else 0)) % left

    deck = game.layout.deck
    return _draw(list(deck.cards) if deck.packs == 1 else _by_suit(game), choose)


def _by_suit(game: Game) -> list[Card]:
    pack = [Card.of(rank, suit) for suit in "CSHD" for rank in range(1, 14)]
    return pack * game.layout.deck.packs


def _draw(cards: list[Card], choose: _Chooser) -> list[Card]:
    for last in reversed(range(len(cards))):
        index = choose(last + 1)
        cards[index], cards[last] = cards[last], cards[index]
    return cards[::-1]
