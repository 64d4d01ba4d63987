"""Tests of one card (`Kind`) and of two (`Relation`). Each carries its own wording."""

from collections.abc import Callable

from attrs import frozen

from ..errors import LoadError
from .cards import RANK_NAMES, SUIT_NAMES, Card, a_rank


@frozen
class Relation:
    """How a card must stand to the one beneath it: `test(card, beneath)`, a pure function.

    `words` finishes the sentence "the card must be ...". Combine relations with `&`, `|` and `~`.
    """

    words: str
    test: Callable[[Card, Card], bool]

    def __call__(self, card: Card, beneath: Card) -> bool:
        return bool(self.test(card, beneath))

    def __and__(self, other: "Relation") -> "Relation":
        _check_alike(self, other)
        return Relation(f"{self} and {other}", lambda a, b: self(a, b) and other(a, b))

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


def step(ranks: int, *, wrap: bool | int = False) -> Relation:
    """So many ranks higher, or lower if negative.

    With `wrap=True` the ace follows the king; a number wraps after that rank instead.
    """
    size = RANK_NAMES[abs(ranks) - 1] + " ranks" if 1 < abs(ranks) <= 10 else f"{abs(ranks)} ranks"
    words = f"{'one rank' if abs(ranks) == 1 else size} {'higher' if ranks > 0 else 'lower'}"
    if not wrap:
        return Relation(words, lambda card, beneath: card.rank - beneath.rank == ranks)
    top = _highest(wrap)
    corners = {1: f"an ace goes on {a_rank(top)}", -1: f"{a_rank(top)} goes on an ace"}
    return Relation(
        f"{words} ({corners.get(ranks, f'counting round past the {RANK_NAMES[top - 1]}')})",
        lambda card, beneath: (card.rank - beneath.rank - ranks) % top == 0,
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
    return Relation(words, lambda card, beneath: card.rank + beneath.rank == value)


UP = step(1)
DOWN = step(-1)
SAME_RANK = Relation("of the same rank", lambda a, b: a.rank == b.rank)
SAME_SUIT = Relation("of the same suit", lambda a, b: a.suit == b.suit)
SAME_COLOUR = Relation("of the same colour", lambda a, b: a.is_red == b.is_red)
OTHER_COLOUR = Relation("of the other colour", lambda a, b: a.is_red != b.is_red)
ANY = Relation("any card", lambda a, b: True)
NEVER = Relation("no card", lambda a, b: False)


@frozen
class Kind:
    """A kind of card: `test(card)`, a pure function. `words` names it, as in "a king".

    Combine kinds with `&`, `|` and `~`.
    """

    words: str
    test: Callable[[Card], bool]

    def __call__(self, card: Card) -> bool:
        return bool(self.test(card.up))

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

    def __str__(self) -> str:
        return self.words


def _check_alike(one: Relation | Kind, other: object) -> None:
    sort = Relation if isinstance(one, Relation) else Kind
    if not isinstance(other, sort):
        raise LoadError(
            f"'{one}' is a {sort.__name__}, and combines only with another, "
            f"not with the {type(other).__name__} '{other}'"
        )


def rank(value: int) -> Kind:
    """Cards of one rank, from 1 (ace) to 13 (king)."""
    if value not in range(1, 14):
        raise LoadError(f"a rank runs from 1 to 13, not {value!r}")
    return Kind(a_rank(value), lambda card: card.rank == value)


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
KING = rank(13)
