"""Whether a patience can still get anywhere."""

from collections import deque

from ..model.moves import Move
from ..rules.shift import Shift
from ..rules.stock import Draw, Recycle, Redeal
from .autoplay import HOME
from .position import Position

MOST_POSITIONS = 600


def can_progress(start: Position) -> bool:
    """False only if every line of play was followed, and each merely goes round."""
    if start.game.seats > 1:
        return not start.is_over
    standing = _standing(start)
    seen, queue = {start}, deque([start])
    while queue:
        position = queue.popleft()
        for move in position.legal_moves():
            after = position.play(move)
            if after.is_won or _standing(after) > standing or _is_progress(position, move, after):
                return True
            if after not in seen:
                seen.add(after)
                queue.append(after)
        if len(seen) > MOST_POSITIONS:
            return True
    return False


def _standing(position: Position) -> tuple[int, int]:
    """Greater when fewer cards are still to turn up, or more are home."""
    piles = position.game.layout.piles
    hidden = sum(not c.face_up for p in piles if p.facing != "down" for c in position[p])
    return -hidden, sum(len(position[pile]) for pile in piles if pile.group == HOME)


def _is_progress(position: Position, move: Move, after: Position) -> bool:
    """Whether the move brings a card into another part of the table, or shuffles.

    Of a move under any other kind of rule, we know only whether it can be taken straight back.
    """
    rule = position.game.rules[move.rule]
    if isinstance(rule, Shift):
        groups = {position.pile(move.source).group, position.pile(move.target).group}
        return len(groups) > 1 and HOME not in groups
    if isinstance(rule, Draw | Recycle | Redeal):
        return isinstance(rule, Redeal) and rule.shuffle
    return all(after.play(reply) != position for reply in after.legal_moves())
