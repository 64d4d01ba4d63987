"""Looks for a win in few moves, by beams whose layers are the positions after so many moves."""

from cardtable import Position

from ..limits import Limits
from ..result import Line
from .native.beam import Beam
from .native.solution import Solution
from .plans import Plan
from .start import Start

FIRST_WIDTH, LAST_WIDTH = 32, 4096
MOST_MOVES = 1000


def shortest_line(position: Position, plan: Plan, line: Line, limits: Limits) -> Line:
    """A win that is no longer than `line`.

    Where a beam finds no shorter win from the start, the next sets out from further along the
    line, since the end of a game is easier to play well.
    """
    width, played = FIRST_WIDTH, 0
    while width <= LAST_WIDTH and not limits.reached():
        later = position
        for move in line[:played]:
            later = later.play(move)
        ending = _shorter_win(later, plan, len(line) - played, width, limits)
        if ending:
            line = [*line[:played], *ending]
        if ending is None and played < len(line) * 2 // 3:
            played += len(line) // 4 + 1
        else:
            width, played = 4 * width if width < 512 else 2 * width, 0
    return line


def _shorter_win(
    position: Position, plan: Plan, moves: int, width: int, limits: Limits
) -> Line | None:
    if moves < 2:
        return None
    start, weights = Start(position, plan.model), plan.weights["short"]
    beam = Beam(plan.counted, start, limits.reached, weights, limits.memory, width, 0)
    if not beam.run(limits.nodes, min(moves - 1, MOST_MOVES)):
        return None
    solution = Solution(plan.counted, start, beam.path())
    solution.shorten(limits.reached)
    line = solution.spelled()
    return line if len(line) < moves else None
