"""Finding a shorter way to a position that fails a check."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import count

from .walks import Spot

MOST_TRIES = 400
MOST_MOVES = 20_000


def shrink(spot: Spot, fails: Callable[[Spot], object]) -> Spot:
    """Search near the opening for a failure; failing that, leave out ever smaller stretches."""
    opening = Spot(spot.start, spot.opening, (), spot.opening)
    if nearby := _nearest(opening, len(spot.moves), fails):
        return nearby
    stretch, tries, played = len(spot.moves), 0, 0
    while stretch > 1:
        stretch = (stretch + 1) // 2
        for start in reversed(range(0, len(spot.moves), stretch)):
            shorter = _along(opening, spot.moves[:start] + spot.moves[start + stretch :])
            if len(shorter.moves) < len(spot.moves) and fails(shorter):
                spot = shorter
            tries, played = tries + 1, played + len(shorter.moves)
            if tries > MOST_TRIES or played > MOST_MOVES:
                return spot
    return spot


def _nearest(opening: Spot, moves: int, fails: Callable[[Spot], object]) -> Spot | None:
    queue, seen = deque([opening]), {opening.position}
    for tries in count():
        if not queue or tries > MOST_TRIES or len(queue[0].moves) >= moves:
            break
        if fails(spot := queue.popleft()):
            return spot
        for move in _legal(spot) if len(seen) < MOST_TRIES else ():
            if (after := _along(spot, [move])).position not in seen:
                seen.add(after.position)
                queue.append(after)
    return None


def _along(spot: Spot, moves: Sequence[str]) -> Spot:
    """Play those of the moves that can still be played."""
    for move in moves:
        try:
            if move in _legal(spot):
                spot = spot.after(move)
        except Exception:  # the game is known to be faulty
            continue
    return spot


def _legal(spot: Spot) -> list[str]:
    try:
        return [str(move) for move in spot.position.legal_moves()]
    except Exception:
        return []
