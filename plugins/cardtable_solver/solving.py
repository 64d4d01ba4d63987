"""`solve`: chooses an engine, and checks its answer against the rules."""

from threading import Event
from time import monotonic

from cardtable import Game, Position

from . import plain
from .limits import Limits
from .result import Engine, Result, SolverError


def solve(
    position: Position,
    timeout: float = 5,
    *,
    memory: int = 2**30,
    engine: Engine | None = None,
    cancel: Event | None = None,
) -> Result:
    """Whether the position can be won by a player who knows every card, and how."""
    if position.game.seats > 1:
        raise SolverError(f"{position.game.name} is not a patience, so it cannot be solved")
    started = monotonic()
    verdict, line, nodes = plain.search(position, Limits(started + timeout, memory, cancel))
    moves = []
    for text in line:
        moves.append(position.find_move(text))
        position = position.play(moves[-1])
    reason = why_no_kernel(position.game) or ""
    return Result(verdict, tuple(moves), "python", reason, nodes, monotonic() - started)


def why_no_kernel(game: Game) -> str | None:
    """Why the compiled kernel cannot play this game, or None if it can."""
    return "the compiled kernel is not installed, so solving is slower"


def kernel_moves(position: Position) -> dict[str, Position]:
    """Each legal move as the kernel sees it, with the position that the kernel makes of it."""
    raise SolverError(why_no_kernel(position.game))
