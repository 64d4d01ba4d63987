"""The general player: tries each move on sampled deals, by the game's own rules."""

import random
import time
from collections import defaultdict
from collections.abc import Sequence

from cardtable import Game, Move, Position, View

from .hands import deals_again
from .loading import choices
from .racing import deadline, race

_MOVES_TRIED = 2000
"""The moves that one decision may play through, which take about 0.1 s."""
_LONGEST_PLAYOUT = 120


class SamplingBot:
    def __init__(self, game: Game, seed: int = 1, *, work: float = 1) -> None:
        self._seed, self._work = seed, work

    def choose(self, view: View, stop_at: float | None = None) -> Move:
        moves, stop_at = list(choices(view)), stop_at or deadline()
        rng = random.Random(f"{self._seed} {len(view.events)} {view.known}")
        rng.shuffle(moves)  # so that a tie does not always go the same way

        def trial(running: Sequence[Move]) -> tuple[list[float], int]:
            position = view.sample(rng)
            # The same whims steer each move's playout, so the playouts differ mostly by that move.
            whims: dict[str, float] = defaultdict(rng.random)
            values, cost = [], 0
            for move in running:
                if time.monotonic() > stop_at:
                    return [0.0] * len(running), cost
                end, length = _play_out(position, move, whims, stop_at)
                values.append(_lead(end, view.seat))
                cost += length
            return values, cost

        return race(moves, trial, self._work * _MOVES_TRIED, stop_at)


def _play_out(
    position: Position, move: Move, whims: dict[str, float], stop_at: float
) -> tuple[Position, int]:
    """Where the hand ends after this move, and how many moves that took."""
    made: dict[str, int] = defaultdict(int)
    for length in range(1, _LONGEST_PLAYOUT + 1):  # noqa: B007
        position, events = position.trace(move)
        made[move.text] += 1
        if deals_again(position.game, events) or position.is_over or time.monotonic() > stop_at:
            break
        # A move that can be made again waits its turn, or play could go round for ever.
        move = min(position.legal_moves(), key=lambda m: made[m.text] + whims[m.text])
    return position, length


def _lead(position: Position, seat: int) -> float:
    """How far the seat's score is better than the table's mean."""
    scores = position.scores
    above = scores[seat] - sum(scores) / len(scores)
    return -above if position.game.goal.best == "lowest" else above
