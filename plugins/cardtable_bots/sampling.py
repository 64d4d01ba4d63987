"""The general player: tries each move on sampled deals, by the game's own rules."""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from cardtable import Move, Position, View

from .hands import deals_again
from .racing import Budget, race

_MOVES_PLAYED = 2000
"""The moves that one unit of work plays through, which take about 0.1 s."""
_LONGEST_PLAYOUT = 120
_SOLVER_SECONDS = 0.1


def sampled_move(view: View, seed: int, budget: Budget) -> Move:
    """The move after which play at random leaves the seat furthest ahead."""
    moves = list(view.legal_moves())
    rng = random.Random(f"{seed} {len(view.events)} {view.known}")
    rng.shuffle(moves)  # so that a tie does not always go the same way
    if view.game.seats == 1:  # there are no scores to compare, and the solver knows better
        from cardtable_solver import suggest

        return suggest(view, min(budget.work, 1) * _SOLVER_SECONDS) or moves[0]

    def trial(running: Sequence[Move]) -> tuple[list[float], float]:
        position = view.sample(rng)
        # The same whims steer each move's playout, so the playouts differ mostly by that move.
        whims: dict[str, float] = defaultdict(rng.random)
        ends = [_play_out(position, move, whims, budget) for move in running]
        if budget.is_late():  # playouts that were cut short cannot be compared
            return [0.0] * len(running), 0
        played = sum(length for _, length in ends)
        return [_lead(end, view.seat) for end, _ in ends], played / _MOVES_PLAYED

    return race(dict.fromkeys(moves, 0.0), trial, budget)


def _play_out(
    position: Position, move: Move, whims: Mapping[str, float], budget: Budget
) -> tuple[Position, int]:
    """Where the hand ends after this move, and how many moves that took."""
    made: Counter[str] = Counter()
    length = 0
    while length < _LONGEST_PLAYOUT and not budget.is_late():
        position, events = position.trace(move)
        made[move.text] += 1
        length += 1
        if deals_again(position.game, events) or position.is_over:
            break
        # A move that can be made again waits its turn, or play could go round for ever.
        move = min(position.legal_moves(), key=lambda m: made.get(m.text, 0) + whims[m.text])
    return position, length


def _lead(position: Position, seat: int) -> float:
    """How far the seat's score is better than the table's mean."""
    scores = position.scores
    above = scores[seat] - sum(scores) / len(scores)
    return -above if position.game.goal.best == "lowest" else above
