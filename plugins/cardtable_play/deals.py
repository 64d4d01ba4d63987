"""Choosing the next deal."""

import secrets

from cardtable import LAST_DEAL, Game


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
