"""The counts of a survey, and the interval that they give."""

from math import sqrt
from pathlib import Path
from statistics import NormalDist

from attrs import field, frozen

_Z = NormalDist().inv_cdf(0.975)


@frozen
class Odds:
    """How many deals had each verdict."""

    winnable: int = 0
    unwinnable: int = 0
    unknown: int = 0
    file: Path | None = field(default=None, eq=False, repr=False, kw_only=True)
    """Where the row for each deal is, if they were kept."""

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def low(self) -> float:
        """The low end of the 95% interval for the winnable share, if no undecided deal is won."""
        return _wilson_low(self.winnable, self.deals)

    @property
    def high(self) -> float:
        """The high end, if every undecided deal is won."""
        return 1 - _wilson_low(self.unwinnable, self.deals)


def _wilson_low(successes: int, trials: int) -> float:
    if not successes:
        return 0.0
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return (successes + _Z**2 / 2 - spread) / (trials + _Z**2)
