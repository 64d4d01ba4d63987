"""Finding the best of several choices from noisy trials, within a fixed amount of work."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

LONGEST_THOUGHT = 0.7
"""The seconds after which a search settles for what it has, however little work is done."""

_Choice = TypeVar("_Choice")


def deadline() -> float:
    """When a search that starts now must stop, by `time.monotonic`."""
    return time.monotonic() + LONGEST_THOUGHT


def race(
    choices: Sequence[_Choice],
    trial: Callable[[Sequence[_Choice]], tuple[Sequence[float], int]],
    work: float,
    stop_at: float,
) -> _Choice:
    """The choice with the highest total. The worse half drops out after each equal stage.

    `trial` tries all the choices that it is given on one sampled deal, so that luck cancels out.
    It returns their values, and the work that it did.
    """
    running, totals = list(choices), [0.0] * len(choices)
    stages, done = (len(choices) - 1).bit_length(), 0
    for stage in range(1, stages + 1):
        while done < work * stage / stages and time.monotonic() < stop_at:
            values, cost = trial(running)
            totals = [total + value for total, value in zip(totals, values, strict=True)]
            done += cost
        order = sorted(range(len(running)), key=totals.__getitem__, reverse=True)
        kept = order[: (len(order) + 1) // 2]
        running, totals = [running[n] for n in kept], [totals[n] for n in kept]
    return running[0]
