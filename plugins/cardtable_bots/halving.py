"""Finding the best of several choices from noisy trials, within a fixed amount of work."""

import time
from collections.abc import Callable, Mapping, Sequence
from math import dist, hypot, inf, sqrt
from typing import TypeVar

TIME_LIMIT = 0.7
"""The seconds after which a search settles for what it has, however little work is done."""
_CONFIDENCE = 1.8
"""By how many standard errors a choice must trail to be dropped early."""
_SURPRISE = 0.4
"""A difference that is allowed for although no trial has shown it, as a share of the swing."""
_NEGLIGIBLE = 0.003
"""A mean difference that is not worth more trials, as a share of the swing."""
_FEWEST_TRIALS, _MOST_TRIALS = 3, 1_000_000

_Choice = TypeVar("_Choice")


class Budget:
    """What one decision may spend. The work is meant to run out first, so that it repeats."""

    def __init__(self, work: float, seconds: float | None) -> None:
        self.work = work
        self._stop_at = inf if seconds is None else time.monotonic() + seconds

    def is_late(self) -> bool:
        return time.monotonic() >= self._stop_at


def successive_halving(
    head_starts: Mapping[_Choice, float],
    trial: Callable[[Sequence[_Choice]], tuple[Sequence[float], float]],
    budget: Budget,
    swing: float,
) -> _Choice:
    """The choice with the highest total. The worse half drops out after each equal stage.

    `trial` tries all the choices that it is given on one sampled deal, so that luck cancels out.
    It returns their values, which add to their head starts, and the work that it did. A choice
    that is unlikely to catch up is dropped at once, so an easy decision takes little time.
    `swing` is the size of a large difference between two values.
    """
    results: dict[_Choice, list[float]] = {choice: [] for choice in head_starts}
    totals, running = dict(head_starts), list(head_starts)
    done, trials, next_review = 0.0, 0, _FEWEST_TRIALS

    def may_overtake(choice: _Choice, leader: _Choice, to_come: float) -> bool:
        head_start, planned = head_starts[leader] - head_starts[choice], trials + to_come
        mean_gap = (totals[leader] - totals[choice] - head_start) / trials
        spread = hypot(dist(results[leader], results[choice]), _SURPRISE * swing)
        final_gap = head_start + planned * (mean_gap + _NEGLIGIBLE * swing)
        return final_gap < _CONFIDENCE * spread * sqrt(to_come * planned) / trials

    for stage in range(1, (stages := (len(running) - 1).bit_length()) + 1):
        while running[1:] and done < budget.work * stage / stages and not budget.is_late():
            values, cost = trial(running)
            for choice, value in zip(running, values, strict=True):
                results[choice].append(value)
                totals[choice] += value
            done, trials = done + cost, trials + 1
            if trials >= next_review and done < budget.work:
                next_review, leader = trials + 1 + trials // 8, max(running, key=totals.__getitem__)
                to_come = min((budget.work - done) / cost, _MOST_TRIALS)
                running = [c for c in running if c is leader or may_overtake(c, leader, to_come)]
        running = sorted(running, key=totals.__getitem__, reverse=True)[: 1 << stages - stage]
    return running[0]
