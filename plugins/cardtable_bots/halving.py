"""Finding the best of several choices from noisy trials, within a fixed amount of work."""

import time
from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import TypeVar

LONGEST_THOUGHT = 0.7
"""The seconds after which a search settles for what it has, however little work is done."""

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
) -> _Choice:
    """The choice with the highest total. The worse half drops out after each equal stage.

    `trial` tries all the choices that it is given on one sampled deal, so that luck cancels out.
    It returns their values, which add to their head starts, and the work that it did.
    """
    running, totals = list(head_starts), list(head_starts.values())
    stages, done = (len(running) - 1).bit_length(), 0.0
    for stage in range(1, stages + 1):
        while done < budget.work * stage / stages and not budget.is_late():
            values, cost = trial(running)
            totals = [total + value for total, value in zip(totals, values, strict=True)]
            done += cost
        order = sorted(range(len(running)), key=totals.__getitem__, reverse=True)
        kept = order[: (len(order) + 1) // 2]
        running, totals = [running[n] for n in kept], [totals[n] for n in kept]
    return running[0]
