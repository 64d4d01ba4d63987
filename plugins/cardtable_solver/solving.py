"""`solve`: chooses an engine, and checks its answer against the rules."""

import sys
from threading import Event
from time import monotonic

from cardtable import HIDDEN, Move, Position, unknown

from . import kernel, plain
from .limits import NO_LIMIT, Limits
from .result import Engine, Result, SolverError
from .subject import require_patience

_ENGINES = ("kernel", "python")


def solve(
    position: Position,
    timeout: float = 5,
    *,
    memory: int = 2**30,
    nodes: int | None = None,
    engine: Engine | None = None,
    shorten: bool = True,
    cancel: Event | None = None,
) -> Result:
    """Whether the position can be won by a player who knows every card, and how.

    The verdict is "unknown" if the search first uses `timeout` seconds, `memory` bytes or
    `nodes` positions, or if `cancel` is set.
    """
    started = monotonic()
    _check(position, timeout=timeout, memory=memory, nodes=nodes or 0)
    engine, reason = _choose(position, engine)
    most_nodes = NO_LIMIT if nodes is None else int(min(nodes, NO_LIMIT))
    limits = Limits(started + timeout, int(min(memory, sys.maxsize)), most_nodes, cancel)
    search = kernel.search if engine == "kernel" else plain.search
    verdict, line, searched = search(position, limits, shorten=shorten)
    moves = _replay(position, line) if verdict == "winnable" else ()
    return Result(verdict, moves, engine, reason, searched, monotonic() - started)


def _check(position: Position, **limits: float) -> None:
    require_patience(position, Position)
    if any(HIDDEN in cards for cards in position.contents):
        raise SolverError("the solver needs to know every card, but some are hidden")
    for name, limit in limits.items():
        if not isinstance(limit, int | float) or not limit >= 0:
            raise SolverError(f"{name} takes a number from 0, not {limit!r}")


def _choose(position: Position, asked: Engine | None) -> tuple[Engine, str]:
    if asked not in (None, *_ENGINES):
        raise SolverError(unknown("engine", asked, _ENGINES))
    if asked == "python":
        return "python", "it was asked for"
    reason = kernel.why_no_kernel(position.game)
    if reason and asked:
        raise SolverError(f"the kernel cannot play {position.game.name}: {reason}")
    return ("python", reason) if reason else ("kernel", "the rules can all be read as tables")


def _replay(position: Position, line: list[str]) -> tuple[Move, ...]:
    """The line's moves, once the plain rules have agreed that they win."""
    moves = []
    fault = f"the win found in {position.game.name} does not replay"
    for text in line:
        move = next((move for move in position.legal_moves() if move.text == text), None)
        if move is None:
            raise SolverError(f"{fault}: {text} is not legal. Do its rules depend on chance?")
        moves.append(move)
        position = position.play(move)
    if not position.is_won:
        raise SolverError(f"{fault}: it ends short of the goal")
    return tuple(moves)
