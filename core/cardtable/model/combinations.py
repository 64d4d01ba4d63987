"""Tests of several cards together, such as three of a kind."""

from collections.abc import Callable

from attrs import frozen

from ..errors import LoadError
from ..words import listed
from .cards import Cards
from .fields import validated
from .relations import run_test


@frozen(field_transformer=validated)
class Combination:
    """Cards that belong together: `test(cards)`, a pure function that ignores their order.

    `words` finishes the sentence "the cards must ...". Combine them with `&` and `|`.
    """

    words: str
    test: Callable[[Cards], bool]

    def __call__(self, cards: Cards) -> bool:
        return run_test(self.words, self.test, cards)

    def __and__(self, other: "Combination") -> "Combination":
        return Combination(f"{self} and {other}", lambda cards: self(cards) and other(cards))

    def __or__(self, other: "Combination") -> "Combination":
        return Combination(f"either {self} or {other}", lambda cards: self(cards) or other(cards))

    def __bool__(self) -> bool:
        raise LoadError("Python's and and or cannot join combinations; write & or |")

    def __str__(self) -> str:
        return self.words


def consecutive(*, wrap: bool = False) -> Combination:
    """Ranks that follow each other, ace low. With `wrap`, king, ace and two do too."""

    def follow(cards: Cards) -> bool:
        ranks = {card.rank for card in cards}
        ends = [rank for rank in ranks if (rank % 13 if wrap else rank) + 1 not in ranks]
        return len(ranks) == len(cards) and 0 not in ranks and len(ends) <= 1

    return Combination("be of consecutive ranks" + " (the ace follows the king)" * wrap, follow)


def totalling(*totals: int, courts: int | None = None) -> Combination:
    """Ranks that add up to one of these. `courts` is what a jack, queen or king counts."""

    def add_up(cards: Cards) -> bool:
        return sum(courts if courts and c.rank > 10 else c.rank for c in cards) in totals

    counting = f" (court cards count {courts})" if courts else ""
    return Combination(f"add up to {listed(map(str, totals), 'or')}{counting}", add_up)


ONE_RANK = Combination("be of one rank", lambda cards: len({card.rank for card in cards}) == 1)
ONE_SUIT = Combination("be of one suit", lambda cards: len({card.suit for card in cards}) == 1)
