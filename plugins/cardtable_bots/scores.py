"""What the result of a hand is worth to a seat and its side, given the running scores."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache
from math import exp, sqrt

from cardtable import Game, View

from .hands import once_per_game, with_scores

Worth = Callable[[tuple[int, ...]], float]

_RIVALRY = 0.25
"""Among three or more sides, what a point to all the others costs, beside a point of my own."""
_GAME = 3
"""What winning the game is worth once this hand could end it, in a hand's largest scores."""
_HIGHEST_TARGET = 1 << 16


def lead(game: Game, seat: int, points: Sequence[float], rivalry: float = 1) -> float:
    """How much better the side's points are than the other seats', whichever way the game runs."""
    side = game.layout.seats.side_of(seat)
    own = sum(points[each] for each in side)
    above = own / len(side) - rivalry * (sum(points) - own) / (len(points) - len(side) or 1)
    return -above if game.goal.best == "lowest" else above


def could_end_game(view: View, swing: float) -> bool:
    """Whether a hand in which a seat scores up to `swing` could reach the game's target."""
    return swing > 0 and 0 < _target(view.game) <= max(view.scores) + swing


def worth_of_points(view: View, swing: float) -> Worth:
    """The worth of a hand's points. `swing` is about the most that a seat scores in a hand."""
    game, target = view.game, _target(view.game)
    rivalry = 1 if len(game.layout.seats.sides) == 2 else _RIVALRY

    @cache
    def worth(points: tuple[int, ...]) -> float:
        value = lead(game, view.seat, points, rivalry)
        if could_end_game(view, swing):
            totals = [score + more for score, more in zip(view.scores, points, strict=True)]
            value += _GAME * swing * _chance_to_win(view, totals, target, swing)
        return value

    return worth


def _chance_to_win(view: View, totals: Sequence[int], target: int, swing: float) -> float:
    sign = -1 if view.game.goal.best == "lowest" else 1
    best = max(sign * total for total in totals)
    gaps = [sign * total - best for total in totals]
    if max(totals) >= target:
        odds = [float(gap == 0) for gap in gaps]
    else:  # a rough guess: a lead counts for less, the more hands there are to come
        hands_to_come = 1 + 3 * (target - max(totals)) / swing
        odds = [exp(4.3 * gap / (swing * sqrt(hands_to_come))) for gap in gaps]
    return sum(odds[seat] for seat in view.game.layout.seats.side_of(view.seat)) / sum(odds)


@once_per_game
def _target(game: Game) -> int:
    """The score that ends the game, found by trying the goal if it does not say."""
    start, side = game.deal(1), game.layout.seats.side_of(0)

    def ends(score: int) -> bool:
        return with_scores(start, [score * (seat in side) for seat in range(game.seats)]).is_won

    return game.goal.target or bisect_left(range(_HIGHEST_TARGET), True, key=ends)
