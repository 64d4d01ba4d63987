"""Tests of one card (`Kind`) and of two (`Relation`). Each carries its own wording."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import Any

from attrs import frozen

from ..errors import PLUGIN_FAULTS, LoadError, RuleError, cause
from ..words import listed
from .cards import RANK_NAMES, SUIT_NAMES, Card, a_rank
from .fields import validated


def run_test(words: str, test: Callable[..., Any], *cards: object) -> bool:
    """Call an author's test of cards."""
    try:
        return bool(test(*cards))
    except RuleError:
        raise
    except PLUGIN_FAULTS as error:
        raise RuleError(f"the test {words!r} failed: {cause(error)}") from error


@frozen(field_transformer=validated)
class Relation:
    """How a card must stand to the one beneath it: `test(card, beneath)`, a pure function.

    `words` finishes the sentence "the card must be ...". Combine relations with `&`, `|` and `~`.
    """

    words: str
    test: Callable[[Card, Card], bool]

    def __call__(self, card: Card, beneath: Card) -> bool:
        return run_test(self.words, self.test, card, beneath)

    def __and__(self, other: "Relation") -> "Relation":
        _check_alike(self, other)
        return _both(self, other)

    def __or__(self, other: "Relation") -> "Relation":
        _check_alike(self, other)
        return Relation(f"either {self} or {other}", lambda a, b: self(a, b) or other(a, b))

    def __invert__(self) -> "Relation":
        return Relation(f"not {self}", lambda a, b: not self(a, b))

    def __bool__(self) -> bool:
        # `DOWN and SAME_SUIT` would otherwise mean SAME_SUIT alone, in silence.
        raise LoadError("Python's and, or and not cannot combine relations; write &, | or ~")

    def worded(self, words: str) -> "Relation":
        """The same relation in other words."""
        return Relation(words, self.test)

    def __str__(self) -> str:
        return self.words


# Cached so that a reloaded game gets the same objects, and reuses their tabulated masks.
@lru_cache(maxsize=256)
def _both(one: Relation, other: Relation) -> Relation:
    return Relation(f"{one} and {other}", lambda a, b: one(a, b) and other(a, b))


@lru_cache(maxsize=256, typed=True)
def step(ranks: int, *, wrap: bool | int = False) -> Relation:
    """So many ranks higher, or lower if negative.

    With `wrap=True` the ace follows the king; a number wraps after that rank instead.
    """
    size = RANK_NAMES[abs(ranks) - 1] + " ranks" if 1 < abs(ranks) <= 10 else f"{abs(ranks)} ranks"
    words = f"{'one rank' if abs(ranks) == 1 else size} {'higher' if ranks > 0 else 'lower'}"
    if not wrap:
        return _by_rank(words, lambda rank, beneath: rank - beneath == ranks)
    top = _highest(wrap)
    corners = {1: f"an ace goes on {a_rank(top)}", -1: f"{a_rank(top)} goes on an ace"}
    return _by_rank(
        f"{words} ({corners.get(ranks, f'counting round past the {RANK_NAMES[top - 1]}')})",
        lambda rank, beneath: (rank - beneath - ranks) % top == 0,
    )


def neighbour(*, wrap: bool | int = False) -> Relation:
    """One rank higher or lower."""
    corner = f" (the ace and the {RANK_NAMES[_highest(wrap) - 1]} are neighbours)" if wrap else ""
    return (step(1, wrap=wrap) | step(-1, wrap=wrap)).worded(f"one rank higher or lower{corner}")


def _highest(wrap: bool | int) -> int:
    if wrap is not True and wrap not in range(1, 14):
        raise LoadError(f"wrap is True, False or a rank from 1 to 13, not {wrap!r}")
    return 13 if wrap is True else wrap


def total(value: int) -> Relation:
    """The two ranks add up to `value`."""
    words = f"what the other needs to make {value}"
    return _by_rank(words, lambda rank, beneath: rank + beneath == value)


def sequence(*ranks: int) -> Relation:
    """The next of these ranks. To go round, give the first again at the end."""
    order = ", ".join(RANK_NAMES[_checked_rank(value) - 1] for value in ranks)
    steps = set(pairwise(ranks))
    return _by_rank(f"next in the order {order}", lambda rank, beneath: (beneath, rank) in steps)


def higher(*, ace_high: bool = False) -> Relation:
    """Of any higher rank."""
    lowest = 2 if ace_high else 1
    words = "of a higher rank" + " (aces are high)" * ace_high
    return _by_rank(words, lambda rank, beneath: (rank - lowest) % 13 > (beneath - lowest) % 13)


def _by_rank(words: str, test: Callable[[int, int], bool]) -> Relation:
    """A relation between ranks. A joker has none, so it never holds for one."""
    return Relation(words, lambda a, b: not (a.is_joker or b.is_joker) and test(a.rank, b.rank))


UP = step(1)
DOWN = step(-1)
SAME_RANK = Relation("of the same rank", lambda a, b: a.rank == b.rank)
SAME_SUIT = Relation("of the same suit", lambda a, b: a.suit == b.suit)
SAME_COLOUR = Relation("of the same colour", lambda a, b: a.is_red == b.is_red)
OTHER_COLOUR = Relation("of the other colour", lambda a, b: a.is_red != b.is_red)
ANY = Relation("any card", lambda a, b: True)
NEVER = Relation("no card", lambda a, b: False)


@frozen(field_transformer=validated)
class Kind:
    """A kind of card: `test(card)`, a pure function. `words` names it, as in "a king".

    Combine kinds with `&`, `|` and `~`.
    """

    words: str
    test: Callable[[Card], bool]

    def __call__(self, card: Card) -> bool:
        return run_test(self.words, self.test, card.up)

    def __and__(self, other: "Kind") -> "Kind":
        _check_alike(self, other)
        return Kind(f"{self} that is {other}", lambda card: self(card) and other(card))

    def __or__(self, other: "Kind") -> "Kind":
        _check_alike(self, other)
        return Kind(f"{self} or {other}", lambda card: self(card) or other(card))

    def __invert__(self) -> "Kind":
        return Kind(f"a card other than {self}", lambda card: not self(card))

    def __bool__(self) -> bool:
        raise LoadError("Python's and, or and not cannot combine kinds of card; write &, | or ~")

    def worded(self, words: str) -> "Kind":
        """The same kind in other words."""
        return Kind(words, self.test)

    def __str__(self) -> str:
        return self.words


def stacked(card: Kind | None = None, *, on: Kind | None = None) -> Relation:
    """The card is of one kind, and the one beneath it of another. Either may be left open."""
    words = " ".join(
        [*([str(card)] if card is not None else []), *([] if on is None else [f"on {on}"])]
    )
    return Relation(words, lambda a, b: (card is None or card(a)) and (on is None or on(b)))


def _check_alike(one: Relation | Kind, other: object) -> None:
    sort = Relation if isinstance(one, Relation) else Kind
    if not isinstance(other, sort):
        raise LoadError(
            f"'{one}' is a {sort.__name__}, and combines only with another, "
            f"not with the {type(other).__name__} '{other}'"
        )


def rank(value: int, *others: int) -> Kind:
    """Cards of one rank or several, from 1 (ace) to 13 (king)."""
    ranks = list(map(_checked_rank, (value, *others)))
    return Kind(listed(map(a_rank, ranks), "or"), lambda card: card.rank in ranks)


def _checked_rank(value: int) -> int:
    if value not in range(1, 14):
        raise LoadError(f"a rank runs from 1 to 13, not {value!r}")
    return value


def suit(letter: str) -> Kind:
    """Cards of one suit: C, D, H or S."""
    if letter not in SUIT_NAMES:
        raise LoadError(f"a suit is C, D, H or S, not {letter!r}")
    return Kind(f"a {SUIT_NAMES[letter][:-1]}", lambda card: card.suit == letter)


def exactly(text: str) -> Kind:
    """One card, such as "QS"."""
    wanted = Card(text).up
    return Kind(f"the {wanted.name}", lambda card: card == wanted)


ACE = rank(1)
JACK = rank(11)
QUEEN = rank(12)
KING = rank(13)
RED = Kind("a red card", lambda card: card.is_red)
BLACK = Kind("a black card", lambda card: card.suit in ("C", "S"))
JOKER = Kind("a joker", lambda card: card.is_joker)
