"""State beside the cards: a base rank, redeals used, the round, each seat's bid."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import field, frozen

from ..errors import PLUGIN_FAULTS, LoadError, NotationError, RuleError, cause, quoted
from ..words import write_value
from .cards import RANK_NAMES, SUIT_NAMES
from .failures import call_author
from .fields import validated
from .shuffle import LAST_DEAL

if TYPE_CHECKING:
    from .board import Board

Value = bool | int | str | tuple[Any, ...]

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NO_WORD = "-"


def read_truth(text: str) -> bool | None:
    return _TRUTHS.get(text.strip().lower())


@frozen(field_transformer=validated)
class Var:
    """A named value in the position: a `bool`, an `int`, a `str` or a tuple of numbers."""

    name: str
    start: Value = 0
    implied: Callable[["Board"], Value | None] | None = field(default=None, kw_only=True)
    """Computes the value from the board, after the deal or if a position's text omits it."""
    choices: Collection[Value] | None = field(default=None, kw_only=True)
    secret: bool = field(default=False, kw_only=True)
    """Left out of every view."""
    shown_as: Callable[[Any], str] | None = field(default=None, kw_only=True, eq=False)
    """Puts the value in a player's words. If they are empty, nothing is displayed."""
    displayed: bool = field(default=True, kw_only=True)
    """Whether front ends show it."""
    owned: bool = field(default=False, kw_only=True)
    """The value is a tuple with an entry for each seat. The other fields describe one entry."""
    sealed: Callable[["Board"], Any] | None = field(default=None, kw_only=True)
    """While this condition holds, each seat sees only its own entry."""
    per_hand: bool = field(default=False, kw_only=True)
    """It goes back to its default when the next hand is dealt."""

    def __attrs_post_init__(self) -> None:
        if self.sealed is not None and not (self.owned and self.choices):
            raise LoadError(
                f"Var {self.name!r}: sealed needs owned=True, and choices to guess from"
            )

    def default(self, board: "Board") -> Value:
        """What `implied` gives for this board, or else `start`."""
        value: Value | None = call_author(self.name, self.implied, board) if self.implied else None
        return self.start if value is None else value

    def allows(self, value: Value) -> bool:
        """Whether the value is among the choices. An owned entry may also be at its start."""
        if self.choices is None:
            return True
        if self.owned and isinstance(self.start, tuple):
            entries = value if isinstance(value, tuple) else (value,)
            return all(entry in self.choices or entry in self.start for entry in entries)
        return value in self.choices

    def _check_value(self, value: Value) -> None:
        if not self.allows(value):
            raise LoadError(f"the variable {self.name!r} cannot be {value!r}")

    def write(self, value: Value) -> str:
        if isinstance(value, tuple):
            return " ".join(self.write(entry) or _NO_WORD for entry in value)
        return write_value(value)

    def show(self, value: Value) -> str:
        """The value, or one entry of an owned variable, for a player to read."""
        if self.owned and isinstance(value, tuple):
            return ", ".join(map(self.show, value))
        try:
            return str(self.shown_as(value)) if self.shown_as else self.write(value)
        except PLUGIN_FAULTS as error:
            raise RuleError(f"the variable {self.name!r} failed: {cause(error)}") from error

    def read(self, text: str) -> Value:
        value = _convert(text.strip(), self.start)
        if value is None or not self.allows(value):
            raise NotationError(f"{self.name} takes {self._expected()}, not {quoted(text.strip())}")
        return value

    def _expected(self) -> str:
        each = " for each seat" * self.owned
        if isinstance(self.choices, range):
            return f"a number from {self.choices[0]} to {self.choices[-1]}{each}"
        if self.choices is not None:
            return " or ".join(map(self.write, self.choices)) + each
        if isinstance(self.start, tuple):
            return f"{len(self.start) or 'some'} numbers"
        return "true or false" if isinstance(self.start, bool) else "a whole number"


def _convert(text: str, example: Value) -> Value | None:
    """The text as a value of the example's type."""
    if isinstance(example, str):
        return text
    if isinstance(example, bool):
        return read_truth(text)
    if isinstance(example, int):
        try:
            return int(text)
        except ValueError:
            return None
    words = ["" if word == _NO_WORD else word for word in text.replace(",", " ").split()]
    entries = tuple(_convert(word, example[0] if example else 0) for word in words)
    return None if None in entries or (example and len(entries) != len(example)) else entries


@frozen(field_transformer=validated)
class Readout:
    """Something that front ends show and no rule needs, such as a hand's deadwood.

    `text(view)`, or if `owned` then `text(view, seat)`, gives the words, or None to show nothing.
    """

    name: str
    text: Callable[..., object]
    owned: bool = field(default=False, kw_only=True)


class Fact(NamedTuple):
    """One thing that a front end shows beside the cards."""

    name: str
    label: str
    text: str
    seat: int | None = None
    """The seat that it is about, if any."""


SEED = Var("seed", 0, choices=range(LAST_DEAL + 1), secret=True)
"""Declared by a game that shuffles again later. It starts as the deal number."""

ROUND = Var("round", 1, choices=range(1, 10**6))
"""Counts the hands of a game of several seats, from 1."""


def phases(*names: str, implied: Callable[["Board"], str | None] | None = None) -> Var:
    """The variable `phase`, which is one of these. Each hand begins in the first, or `implied`."""
    if not names:
        raise LoadError("phases needs the name of at least one phase")
    return Var("phase", names[0], implied=implied, choices=names, displayed=False, per_hand=True)


@frozen
class SuitOfTop:
    """An `implied` function that gives the suit of a pile's face-up top card."""

    pile: str

    def __call__(self, board: "Board") -> str | None:
        card = board.top(self.pile)
        return card.suit if card and card.face_up else None


def suit_var(name: str, *, turned_up: str = "") -> Var:
    """A variable that holds a suit's letter, or "" until one is named in each hand.

    With `turned_up`, each hand begins with the suit of the card that is dealt to that pile.
    """
    words = {"": "", **SUIT_NAMES}
    implied = SuitOfTop(turned_up) if turned_up else None
    return Var(name, "", implied=implied, choices=words, shown_as=words.__getitem__, per_hand=True)


def base_rank(piles: str = "foundation") -> Var:
    """The variable `base`: the rank of the bottom card of the first of `piles` that has one."""

    def bottom_rank(board: "Board") -> int | None:
        return next((board[pile][0].rank for pile in board.piles(piles) if board[pile]), None)

    names = dict(enumerate(RANK_NAMES, 1))
    return Var("base", 1, implied=bottom_rank, choices=range(1, 14), shown_as=names.__getitem__)
