"""`winnable_deal`: a deal that is known to be winnable."""

from random import Random
from threading import Event

from cardtable import LAST_DEAL, Game

from .arguments import require_patience
from .clock import Clock
from .result import SolverError

FIRST_TRY_SECONDS = 0.25


def winnable_deal(
    game: Game, timeout: float = 20, *, seed: int | None = None, cancel: Event | None = None
) -> int:
    """The number of a random deal that the solver has won. `SolverError` if it finds none."""
    require_patience(game, Game)
    clock, rng = Clock(timeout, cancel), Random(seed)
    seconds, lost, undecided = FIRST_TRY_SECONDS, 0, 0
    while clock.left:
        number = rng.randint(1, LAST_DEAL)
        verdict = clock.verdict(game.deal(number), seconds)
        if verdict == "winnable":
            return number
        if verdict == "unwinnable":
            lost += 1
        else:
            # Another deal is usually a better bet than more time, but some games are all slow.
            undecided += 1
            seconds *= 1.25
    when = "before the search was cancelled" if clock.cancelled else f"in {timeout:g} seconds"
    raise SolverError(
        f"no winnable deal of {game.name} was found {when}: "
        f"of those tried, {lost} cannot be won and {undecided} stayed undecided"
    )
