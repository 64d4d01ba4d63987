"""What the result of a hand is worth to a seat, given the running scores."""

from collections.abc import Callable, Sequence
from functools import cache
from math import exp, sqrt

from .model import MOON

Worth = Callable[[tuple[int, ...]], float]

_RIVALRY = 0.25
"""What a point on every other seat is worth, beside one point fewer of my own."""
_GAME = 80
"""What winning the game is worth in points, once this hand could end it."""


def stakes(seat: int, scores: Sequence[int], target: int) -> Worth:
    @cache
    def worth(points: tuple[int, ...]) -> float:
        value = _RIVALRY * (sum(points) - points[seat]) / 3 - points[seat]
        if max(scores) + MOON >= target:
            totals = [score + more for score, more in zip(scores, points, strict=True)]
            value += _GAME * _chance_to_win(seat, totals, target)
        return value

    return worth


def _chance_to_win(seat: int, totals: Sequence[int], target: int) -> float:
    best = min(totals)
    if max(totals) >= target:
        return (totals[seat] == best) / totals.count(best)
    # A rough guess: a lead counts for less, the more hands there are to come.
    hands_to_come = 1 + (target - max(totals)) / 9
    odds = [exp((best - total) / (6 * sqrt(hands_to_come))) for total in totals]
    return odds[seat] / sum(odds)
