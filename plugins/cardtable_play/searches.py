"""The slow searches. Their arguments can be pickled, so that a server can run them in a worker."""

import secrets
from typing import TYPE_CHECKING

from cardtable import LAST_DEAL, Game, Move
from cardtable_bots import Hint, hint
from cardtable_store import Record

if TYPE_CHECKING:
    from cardtable_solver import Review


def find_hint(record: Record, seat: int = 0) -> Hint:
    """A whole turn for the seat, found from its view alone."""
    return hint(record.table().view(seat))


def find_review(record: Record, seconds: float = 5, *, short: bool = False) -> "Review":
    """Whether a patience can still be won. This looks at the hidden cards.

    With `short`, it spends longer to find a win of few moves.
    """
    from cardtable_solver import review

    return review(record.table(), seconds, shorten="best" if short else True)


def find_short_solution(record: Record, seconds: float = 5) -> tuple[Move, ...]:
    """A short win, or no moves if none is found. It takes longer to find than a review's."""
    from cardtable_solver import solve

    return solve(record.table().position, seconds, shorten="best").moves


def choose_deal(
    game: Game, winnable: bool = False, difficulty: str | None = None, seconds: float = 20
) -> int:
    """A random deal: any, a winnable one, or a winnable one of that difficulty.

    A search that finds none in `seconds` raises `SolverError`.
    """
    if not (winnable or difficulty):
        return secrets.randbelow(LAST_DEAL) + 1
    from cardtable_solver import graded_deal, winnable_deal

    return graded_deal(game, difficulty, seconds) if difficulty else winnable_deal(game, seconds)
