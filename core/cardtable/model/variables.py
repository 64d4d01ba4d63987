"""State beside the cards: a base rank, redeals used, whose turn it is, the scores."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, ClassVar

from attrs import field, frozen

from ..errors import LoadError, NotationError, RuleError, cause, quoted
from .cards import RANK_NAMES
from .shuffle import LAST_DEAL

if TYPE_CHECKING:
    from .board import Board

Value = bool | int | str | tuple[int, ...]

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_truth(text: str) -> bool | None:
    return _TRUTHS.get(text.strip().lower())


@frozen
class Var:
    """A named value in the position: a truth, a number, a word or a tuple of numbers."""

    name: str
    start: Value = 0
    implied: "Callable[[Board], Value | None] | None" = field(default=None, kw_only=True)
    """Works the value out from the piles, after the deal or when a text leaves it out."""
    choices: Collection[Value] | None = field(default=None, kw_only=True)
    secret: bool = field(default=False, kw_only=True)
    """Left out of every view."""
    shown_as: Callable[[Any], str] | None = field(default=None, kw_only=True, eq=False)
    """Puts the value in a player's words."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.start, int | str | tuple):
            raise LoadError(f"variable {self.name!r} must start as a number, a word or a tuple")

    def default(self, board: "Board") -> Value:
        """The value that the variable has if nothing says otherwise."""
        value: Value | None = self._ask(self.implied, board) if self.implied else None
        return self.start if value is None else value

    def write(self, value: Value) -> str:
        if isinstance(value, tuple):
            return " ".join(map(str, value))
        return str(value).lower() if isinstance(value, bool) else str(value)

    def show(self, value: Value) -> str:
        """The value for a player to read."""
        return str(self._ask(self.shown_as, value)) if self.shown_as else self.write(value)

    def read(self, text: str) -> Value:
        value = self._convert(text.strip())
        if value is None or (self.choices is not None and value not in self.choices):
            raise NotationError(f"{self.name} takes {self._expected()}, not {quoted(text.strip())}")
        return value

    def _ask(self, function: Callable[[Any], Any], argument: object) -> Any:
        try:
            return function(argument)
        except Exception as error:
            raise RuleError(f"the variable {self.name!r} failed: {cause(error)}") from error

    def _convert(self, text: str) -> Value | None:
        if isinstance(self.start, str):
            return text
        if isinstance(self.start, bool):
            return read_truth(text)
        try:
            if isinstance(self.start, int):
                return int(text)
            numbers = tuple(int(word) for word in text.replace(",", " ").split())
        except ValueError:
            return None
        return numbers if not self.start or len(numbers) == len(self.start) else None

    def _expected(self) -> str:
        if isinstance(self.choices, range):
            return f"a number from {self.choices[0]} to {self.choices[-1]}"
        if self.choices is not None:
            return " or ".join(map(self.write, self.choices))
        if isinstance(self.start, tuple):
            return f"{len(self.start) or 'some'} numbers"
        return "true or false" if isinstance(self.start, bool) else "a whole number"


SEED = Var("seed", 0, choices=range(LAST_DEAL + 1), secret=True)
"""Declared by a game that shuffles again later. It starts as the deal number."""


def base_rank(piles: str = "foundation") -> Var:
    """The variable `base`: the rank of the bottom card of the first of `piles` that has one."""

    def bottom_rank(board: "Board") -> int | None:
        return next((board[pile][0].rank for pile in board.piles(piles) if board[pile]), None)

    names = dict(enumerate(RANK_NAMES, 1))
    return Var("base", 1, implied=bottom_rank, choices=range(1, 14), shown_as=names.__getitem__)


@frozen
class Seats:
    """How many play. With several, the position has the variables `turn` and `scores`."""

    name: ClassVar[str] = "seats"
    count: int = 1
    names: tuple[str, ...] = field(default=(), kw_only=True)
    first: "Callable[[Board], int | None] | None" = field(default=None, kw_only=True)
    """Whose turn it is after the deal, or when a text does not say. By default, seat 0's."""

    def __attrs_post_init__(self) -> None:
        if self.count not in range(1, 13):
            raise LoadError(f"a game has from 1 to 12 seats, not {self.count!r}")
        if self.first is not None and not callable(self.first):
            raise LoadError(f"first is a function, as in lambda board: 1, not {self.first!r}")
        if self.names and len(self.names) != self.count:
            raise LoadError(f"{self.count} seats need {self.count} names, not {len(self.names)}")

    def name_of(self, seat: int) -> str:
        return self.names[seat] if self.names else f"Player {seat + 1}"

    def _variables(self) -> tuple[Var, ...]:
        if self.count == 1:
            return ()
        turn = Var("turn", 0, implied=self.first, choices=range(self.count))
        return turn, Var("scores", (0,) * self.count)
