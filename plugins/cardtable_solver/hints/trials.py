"""Tries lines of play on deals that agree with what the player has seen."""

from itertools import count, islice, takewhile
from math import log, sqrt
from statistics import fmean

from cardtable import IllegalMove, Position

from ..clock import Clock
from ..kernel import quick_search
from .sampled_position import Line, SampledPosition

# The limits are in work and not in time, so a hint is the same on any machine that keeps up.
SAMPLE_WORK = 4_000
RACE_WORK = 400_000
OVERHEAD = 500
"""The work of setting one search up."""
PYTHON_NODES, PYTHON_WORK = 300, 20_000
"""For rules in Python: the positions searched in a sample, and the work that that counts as."""
ROUND, MOST_SAMPLES = 8, 96

LOST, UNDECIDED, HARD_WIN, EASY_WIN = 0, 0.25, 0.7, 1
"""What a sample is worth. A win that is quickly found is likelier to be found without peeking."""


class Trials:
    def __init__(self, sampled: SampledPosition, clock: Clock) -> None:
        self._view, self._clock = sampled.view, clock
        self._samples: list[Position] = []
        self._worth: dict[Line, list[float]] = {}
        self._work = 0

    def sample(self, number: int) -> Position:
        while len(self._samples) <= number:
            self._samples.append(self._view.sample(len(self._samples)))
        return self._samples[number]

    def best(self, lines: list[Line]) -> Line:
        """The line that does best, or the first of those that are level.

        All are tried on the same samples, round by round, and any that falls behind is dropped.
        """
        work_before = self._work
        for samples in count(ROUND, ROUND):
            worth = {line: self._try(line, samples) for line in lines}
            tried = min(samples, *map(len, worth.values()))
            leader = max(lines, key=lambda line: sum(worth[line][:tried]))
            lines = [
                line
                for line in lines
                if line is leader or _keeps_up(worth[line][:tried], worth[leader])
            ]
            work = self._work - work_before
            out_of_work = work + work // samples * ROUND > RACE_WORK
            if not lines[1:] or out_of_work or samples == MOST_SAMPLES or tried < samples:
                break
        return leader

    def mostly_loses(self, line: Line) -> bool:
        """Whether the line is proved to lose in most samples. This is checked even out of time."""
        worth = self._worth.setdefault(line, [])
        worth += [self._judge(line, self.sample(n)) for n in range(len(worth), ROUND)]
        return 2 * worth.count(LOST) > len(worth)

    def spoilt_by(self, line: Line, most: int) -> list[Position]:
        """Samples that are won from here, but that are lost after the line."""
        lost = (self.sample(n) for n, each in enumerate(self._try(line, 2 * ROUND)) if each == LOST)
        tried = islice(takewhile(lambda _: self._clock.left, lost), ROUND)
        return [*islice((each for each in tried if self._judge((), each) >= HARD_WIN), most)]

    def _try(self, line: Line, samples: int) -> list[float]:
        worth = self._worth.setdefault(line, [])
        while len(worth) < samples and self._clock.left:
            worth.append(self._judge(line, self.sample(len(worth))))
        return worth

    def _judge(self, line: Line, position: Position) -> float:
        try:
            for move in line:
                position = position.play(move)
        except IllegalMove:  # a rule that reads the unseen cards
            return LOST
        if not (found := quick_search(position, SAMPLE_WORK)):
            self._work += PYTHON_WORK
            verdict = self._clock.verdict(position, self._clock.left, PYTHON_NODES)
            return {"winnable": EASY_WIN, "unwinnable": LOST, "unknown": UNDECIDED}[verdict]
        won, work = found
        self._work += work + OVERHEAD
        if not won:
            return UNDECIDED if won is None else LOST
        effort = log(1 + work / 100) / log(1 + SAMPLE_WORK / 100)
        return EASY_WIN - (EASY_WIN - HARD_WIN) * effort


def _keeps_up(worth: list[float], leader: list[float]) -> bool:
    """False if the line is clearly behind the leader, or no different from it."""
    gaps = [ahead - own for own, ahead in zip(worth, leader, strict=False)] or [0]
    mean = fmean(gaps)
    deviation = sqrt(fmean([(gap - mean) ** 2 for gap in gaps]))
    return deviation > 0.02 and mean < 1.6 * deviation / sqrt(len(gaps))
