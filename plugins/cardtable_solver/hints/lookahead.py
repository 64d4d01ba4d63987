"""Short lines of play that make progress, found among the cards that the player knows."""

from collections.abc import Iterator
from heapq import heappop, heappush

from cardtable import Move, Position

from ..clock import Clock
from .sampled_position import Line, SampledPosition

ENOUGH_POSITIONS = 250
MOST_POSITIONS = 2500
"""The search goes on past `ENOUGH_POSITIONS` only while it has found nothing."""
DEAL_COST = 0.01
"""Next to a move's 1, so that the whole stock is looked through before a second move."""

Merit = tuple[int, float]
_DEALS_BLIND, _GAINS, _UNCOVERS, _WINS = range(4)


def promising_lines(sampled: SampledPosition, clock: Clock) -> list[Line]:
    """Lines that win, show an unseen card or pass the peak: best first, one for each idea."""
    ideas: dict[Move | None, Line] = {}
    for _, line in sorted(_search(sampled, clock), key=lambda found: found[0], reverse=True):
        ideas.setdefault(next((move for move in line if move.kind != "deal"), None), line)
    return list(ideas.values())


def small_gain(sampled: SampledPosition) -> Line:
    """A move to a new and better position, for when the peak is out of reach."""
    start, evaluate = sampled.position, sampled.evaluate
    reached = {move: start.play(move) for move in start.legal_moves()}
    gains = {
        m: evaluate(p) - evaluate(start) for m, p in reached.items() if p not in sampled.visited
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return (best,) if best and gains[best] > 0 else ()


def _search(sampled: SampledPosition, clock: Clock) -> Iterator[tuple[Merit, Line]]:
    peak, found = sampled.evaluate(sampled.peak), False
    # Without foundations the evaluation says little, so any move to a new position may be progress.
    has_home = bool(sampled.position.game.layout.with_role("foundation"))
    seen, kept_back = {sampled.position}, clock.left / 2  # time for trying the lines out
    queue: list[tuple[float, int, Position, Line]] = [(0, 0, sampled.position, ())]
    for expanded in range(MOST_POSITIONS):
        out_of_time = expanded and clock.left <= kept_back
        if not queue or (found and expanded >= ENOUGH_POSITIONS) or out_of_time:
            return
        spent, _, position, line = heappop(queue)
        for move in position.legal_moves():
            after = position.play(move)
            if after in seen:
                continue
            seen.add(after)
            cost = spent + (DEAL_COST if move.kind == "deal" else 1)
            gain = sampled.evaluate(after) - peak
            if after.is_won:
                merit = _WINS, -cost
            elif not sampled.reveals(move, after):
                heappush(queue, (cost, len(seen), after, (*line, move)))
                if gain <= 0 and (has_home or line or after in sampled.visited):
                    continue
                merit = _GAINS, gain / cost**2
            elif move.kind == "deal":
                merit = _DEALS_BLIND, -cost
            else:
                merit = _UNCOVERS, _buried(position, move) / 100 - cost
            found = True
            yield merit, (*line, move)


def _buried(position: Position, move: Move) -> int:
    """The face-down cards under the move: of two to uncover, the deeper pile is the more urgent."""
    return sum(not card.face_up for card in position[move.source]) if move.source else 0
