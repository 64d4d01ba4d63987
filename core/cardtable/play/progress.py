"""Whether a patience can still get anywhere."""

from collections import deque

from ..model.moves import Move
from ..rules.actions import effects_of
from ..rules.card_effects import Gather
from ..rules.shift import Shift
from ..rules.stock import Deal, Draw, Recycle, Redeal
from .position import Position

MOST_POSITIONS = 600


def can_progress(start: Position, most_positions: int) -> bool | None:
    """False if every line of play merely goes round. None if there are too many to follow."""
    if start.game.seats > 1:
        return not start.is_over
    progress = start.game.progress
    at_start = progress(start)
    seen, queue = {start}, deque([start])
    while queue:
        position = queue.popleft()
        for move in position.legal_moves():
            after = position.play(move)
            if after.is_won or progress(after) > at_start or _is_progress(position, move, after):
                return True
            if after not in seen:
                seen.add(after)
                queue.append(after)
            if len(seen) > most_positions:
                return None
    return False


def _is_progress(position: Position, move: Move, after: Position) -> bool:
    """Whether the move brings a card into another part of the table, or shuffles.

    Of a move under any other kind of rule, we know only whether it can be taken straight back.
    """
    rule = position.game.rules[move.rule]
    if isinstance(rule, Shift):
        roles = {position.pile(move.source).role, position.pile(move.target).role}
        return len(roles) > 1 and "foundation" not in roles
    if isinstance(rule, Draw | Recycle | Redeal | Deal):
        effects = effects_of(rule)
        return any(isinstance(each, Redeal | Gather) and each.shuffle for each in (rule, *effects))
    return all(after.play(reply) != position for reply in after.legal_moves())
