"""Hints and reviews. Each takes a record, so that another process can work on it."""

from typing import TYPE_CHECKING

from cardtable_bots import Hint, hint
from cardtable_store import Record

if TYPE_CHECKING:
    from cardtable_solver import Review


def find_hint(record: Record, seat: int = 0) -> Hint:
    """A whole turn for the seat, found from its view alone."""
    return hint(record.table().view(seat))


def find_review(record: Record, seconds: float = 5) -> "Review":
    """Whether a patience can still be won. This looks at the hidden cards."""
    from cardtable_solver import review

    return review(record.table(), seconds)
