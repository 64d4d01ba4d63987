"""`suggest`: the next move of a line of play, which is remembered until it has been played out."""

from threading import Event, Lock

from cardtable import IllegalMove, Move, Position, View

from ..arguments import require_patience
from ..clock import Clock
from .choosing import choose_line
from .sampled_position import Line, SampledPosition

MOST_REMEMBERED = 5000

_planned: dict[tuple[Position, object], Move] = {}
"""The move to make, for each position on a chosen line. It holds guesses, never a hidden card."""
_lock = Lock()


def suggest(view: View, timeout: float = 1, *, cancel: Event | None = None) -> Move | None:
    """A good move in a patience, or None if no useful one is found. It uses the view alone."""
    require_patience(view, View)
    clock = Clock(timeout, cancel)
    if not view.legal_moves():
        return None
    sampled = SampledPosition(view)
    move = _planned.get((sampled.position, sampled.unseen))
    if move not in view.legal_moves():
        line = choose_line(sampled, clock)
        if not line or line[0] not in view.legal_moves():
            return None
        move = line[0]
        if not clock.cancelled:
            _remember(sampled, line)
    return move


def _remember(sampled: SampledPosition, line: Line) -> None:
    position = sampled.position
    with _lock:
        if len(_planned) > MOST_REMEMBERED:
            _planned.clear()
        try:
            for move in line:
                _planned[position, sampled.unseen] = move
                position = position.play(move)
        except IllegalMove:  # a rule that reads the unseen cards
            pass
        # An older line that went on from here might lead back into this one.
        _planned.pop((position, sampled.unseen), None)
