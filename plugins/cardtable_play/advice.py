"""Hints and reviews. Each search takes a record, so that another process can make it."""

from typing import TYPE_CHECKING, NamedTuple

from cardtable import Move, Table
from cardtable_bots import Hint, hint
from cardtable_store import Record

if TYPE_CHECKING:
    from cardtable_solver import Review


class Advice(NamedTuple):
    """What a review lets the player do, while the game stays at `version`."""

    version: int | None = None
    solution: tuple[Move, ...] = ()
    rewind_to: int | None = None
    is_followed: bool = False

    @classmethod
    def of(cls, review: "Review", table: Table, version: int) -> "Advice":
        winnable = () if review.last_winnable is None else table.history[: review.last_winnable + 1]
        # An automatic move is undone only with the move that set it off.
        chosen = (number for number, ply in enumerate(winnable) if not ply.automatic)
        return cls(version, review.moves, max(chosen, default=None))

    def at(self, version: int) -> "Advice":
        return self if version == self.version else Advice()


def find_hint(record: Record, seat: int = 0) -> Hint:
    """A whole turn for the seat, found from its view alone."""
    return hint(record.table().view(seat))


def find_review(record: Record, seconds: float = 5) -> "Review":
    """Whether a patience can still be won. This looks at the hidden cards."""
    from cardtable_solver import review

    return review(record.table(), seconds)


def find_short_solution(record: Record, seconds: float = 5) -> tuple[Move, ...]:
    """A win worth watching, which takes longer to find than a review's. Empty if none is found."""
    from cardtable_solver import solve

    return solve(record.table().position, seconds, shorten="best").moves
