"""Who plays: the seats, their sides, and who deals."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar, TypeVar

from attrs import field, frozen

from ..errors import LoadError, RuleError
from ..words import listed
from .fields import validated
from .variables import Var

if TYPE_CHECKING:
    from .board import Board

MOST_SEATS = 12
COMPASS = ("South", "West", "North", "East")
"""The usual names of four seats."""

_T = TypeVar("_T")


@frozen(field_transformer=validated)
class Seats:
    """How many play. With several, the position has the variables `turn` and `scores`."""

    name: ClassVar[str] = "seats"
    count: int = 1
    names: Sequence[str] = field(default=(), kw_only=True)
    first: Callable[["Board"], int | None] | None = field(default=None, kw_only=True)
    """Who acts first in a hand. By default the seat on the dealer's left, or else seat 0."""
    teams: Sequence[Sequence[int]] | None = field(default=None, kw_only=True)
    """The seats of each partnership. Partners score, win and lose together."""
    dealer: int | None = field(default=None, kw_only=True)
    """Who deals the first hand. The deal passes to the left with each `ROUND`."""
    sits_out: str | None = field(default=None, kw_only=True)
    """An owned variable. A seat whose entry is true gets no turn."""

    def __attrs_post_init__(self) -> None:
        if not 1 <= self.count <= MOST_SEATS:
            raise LoadError(f"a game has from 1 to {MOST_SEATS} seats, not {self.count!r}")
        if self.names and len(self.names) != self.count:
            raise LoadError(f"{self.count} seats need {self.count} names, not {len(self.names)}")
        seats = f"the seats 0 to {self.count - 1}"
        if sorted(seat for side in self.sides for seat in side) != list(range(self.count)):
            raise LoadError(f"teams must name each of {seats} once, not {self.teams!r}")
        if self.dealer is not None and self.dealer not in range(self.count):
            raise LoadError(f"dealer is one of {seats}, not {self.dealer!r}")

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The teams or, in a game without any, each seat by itself."""
        return tuple(map(tuple, self.teams or ([seat] for seat in range(self.count))))

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seat and its partners."""
        return next(side for side in self.sides if seat in side)

    def name_of(self, seat: int) -> str:
        return self.names[seat] if self.names else f"Player {seat + 1}"

    def side_name(self, side: Sequence[int]) -> str:
        return listed(map(self.name_of, side))

    def _for_each_seat(self, values: Sequence[_T]) -> Sequence[_T]:
        """A value for each seat. If `values` has one for each side, partners share it."""
        if len(values) == self.count:
            return values
        if len(values) != len(self.sides):
            raise RuleError(f"there must be a score for each side or seat, not {len(values)}")
        return [values[self.sides.index(self.side_of(seat))] for seat in range(self.count)]

    def _variables(self) -> tuple[Var, ...]:
        if self.count == 1:
            return ()
        first = self.first or (None if self.dealer is None else _left_of_dealer)
        return (
            Var("turn", 0, implied=first, choices=range(self.count), displayed=False),
            Var("scores", (0,) * self.count, displayed=False),
        )


def _left_of_dealer(board: "Board") -> int:
    return board.left_of(board.dealer or 0)
