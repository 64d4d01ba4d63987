"""Finding a shorter way to a position that fails a check."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import count

from .walks import Visit

MOST_TRIES = 400
MOST_MOVES = 20_000


def shrink(visit: Visit, fails: Callable[[Visit], object]) -> Visit:
    """Look for the failure near the opening. Otherwise, delete ever shorter runs of moves."""
    opening = Visit(visit.start, visit.opening, (), visit.opening)
    if nearby := _nearest(opening, len(visit.moves), fails):
        return nearby
    stretch, tries, played = len(visit.moves), 0, 0
    while stretch > 1:
        stretch = (stretch + 1) // 2
        for start in reversed(range(0, len(visit.moves), stretch)):
            shorter = _along(opening, visit.moves[:start] + visit.moves[start + stretch :])
            if len(shorter.moves) < len(visit.moves) and fails(shorter):
                visit = shorter
            tries, played = tries + 1, played + len(shorter.moves)
            if tries > MOST_TRIES or played > MOST_MOVES:
                return visit
    return visit


def _nearest(opening: Visit, moves: int, fails: Callable[[Visit], object]) -> Visit | None:
    queue, seen = deque([opening]), {opening.position}
    for tries in count():
        if not queue or tries > MOST_TRIES or len(queue[0].moves) >= moves:
            break
        if fails(visit := queue.popleft()):
            return visit
        for move in _legal(visit) if len(seen) < MOST_TRIES else ():
            if (after := _along(visit, [move])).position not in seen:
                seen.add(after.position)
                queue.append(after)
    return None


def _along(visit: Visit, moves: Sequence[str]) -> Visit:
    """Play those of the moves that can still be played."""
    for move in moves:
        try:
            if move in _legal(visit):
                visit = visit.after(move)
        except Exception:  # the game is known to be faulty
            continue
    return visit


def _legal(visit: Visit) -> list[str]:
    try:
        return [str(move) for move in visit.position.legal_moves()]
    except Exception:
        return []
