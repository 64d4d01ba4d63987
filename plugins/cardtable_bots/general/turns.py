"""Looking through what a seat can do before another seat acts."""

import random
from collections.abc import Callable, Sequence
from statistics import fmean

from cardtable import Move, Position, View

from ..hands import ends_hand

Evaluation = Callable[[Position], float]
Ending = Callable[[Position, Move, Position], float]
"""The value of a move that ends the hand, given the positions before and after it."""

_SAMPLES = 4
"""The deals on which a move's immediate effect is judged."""
_LONGEST_TURN, _BRANCHES = 3, 2
"""How many moves of one turn are looked through, and how many of each are followed further."""


class TurnSearch:
    def __init__(self, view: View, evaluate: Evaluation, ending: Ending) -> None:
        self._view, self._evaluate, self._ending = view, evaluate, ending

    def mean_values(
        self, moves: Sequence[Move], rng: random.Random, depth: int = _LONGEST_TURN
    ) -> dict[Move, float]:
        samples = [self._view.sample(rng) for _ in range(_SAMPLES)]
        means = {}
        for move in moves:
            values = [self.value(each, move, depth) for each in samples[:2]]
            if values[0] != values[1]:  # the unseen cards matter
                values += [self.value(each, move, depth) for each in samples[2:]]
            means[move] = fmean(values)
        return means

    def value(self, position: Position, move: Move, depth: int = _LONGEST_TURN) -> float:
        """The evaluation after this move and the best of those that complete the turn."""
        return self._best(position, [move], depth)

    def _best(self, position: Position, moves: Sequence[Move], depth: int) -> float:
        seat, finished, unfinished = self._view.seat, [], []
        for move in moves:
            after, events = position.trace(move)
            if ends_hand(events) or after.is_won:
                finished.append(self._ending(position, move, after))
            elif after.turn != seat or depth == 1 or after.is_over:
                finished.append(self._evaluate(after))
            else:
                unfinished.append(after)
        if unfinished[_BRANCHES:]:
            unfinished.sort(key=self._evaluate, reverse=True)
        finished += [self._best(p, p.legal_moves(), depth - 1) for p in unfinished[:_BRANCHES]]
        return max(finished)
