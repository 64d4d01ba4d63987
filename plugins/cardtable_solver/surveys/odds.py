"""The counts of a survey, the interval that they give, and the paired comparison of two surveys."""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from pathlib import Path
from statistics import NormalDist

from attrs import field, frozen

from ..result import SolverError, Verdict

_Z = NormalDist().inv_cdf(0.975)


@frozen
class Odds:
    """How many deals had each verdict."""

    winnable: int = 0
    unwinnable: int = 0
    unknown: int = 0
    file: Path | None = field(default=None, eq=False, repr=False, kw_only=True)
    """Where the row for each deal is, if they were kept."""
    verdicts: Mapping[int, Verdict] = field(factory=dict, eq=False, repr=False, kw_only=True)
    """By deal number. This and the fields below are filled in once the survey has ended."""
    player: "Odds | None" = field(default=None, eq=False, repr=False, kw_only=True)
    """The same for a player who was asked for: the deals that it won count as `winnable`."""
    grades: Mapping[int, str] = field(factory=dict, eq=False, repr=False, kw_only=True)
    """The difficulty of each deal that was graded."""

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def share(self) -> float:
        """The plain share of the deals that were won."""
        return self.winnable / (self.deals or 1)

    @property
    def low(self) -> float:
        """The low end of the 95% interval for the winnable share, if no undecided deal is won."""
        return _wilson_low(self.winnable, self.deals)

    @property
    def high(self) -> float:
        """The high end, if every undecided deal is won."""
        return 1 - _wilson_low(self.unwinnable, self.deals)


@frozen
class Comparison:
    """What a change of rules does to the same deals."""

    deals: int
    gained: tuple[int, ...]
    """The deals that were proved lost before the change and won after it."""
    lost: tuple[int, ...]
    undecided: int
    """How many deals are unknown on either side."""
    difference: float
    """The share won after the change, less the share won before."""
    low: float
    """The low end of its 95% interval, if every unknown verdict tells against the change."""
    high: float


def compare(before: Odds, after: Odds) -> Comparison:
    """Compare two surveys of the same deal numbers, deal by deal."""
    if not before.verdicts or before.verdicts.keys() != after.verdicts.keys():
        raise SolverError("only finished surveys of the same deals can be compared")
    pairs = {deal: (old, after.verdicts[deal]) for deal, old in sorted(before.verdicts.items())}
    return Comparison(
        deals=len(pairs),
        gained=tuple(deal for deal, pair in pairs.items() if pair == ("unwinnable", "winnable")),
        lost=tuple(deal for deal, pair in pairs.items() if pair == ("winnable", "unwinnable")),
        undecided=sum("unknown" in pair for pair in pairs.values()),
        difference=(after.winnable - before.winnable) / len(pairs),
        low=_least_difference(Counter(pairs.values())),
        high=-_least_difference(Counter((new, old) for old, new in pairs.values())),
    )


def _least_difference(pairs: Counter[tuple[Verdict, Verdict]]) -> float:
    """The low end, with unknown deals counted as won before the change and as lost after it."""
    lost = sum(n for (old, new), n in pairs.items() if old != "unwinnable" and new != "winnable")
    return _tango_low(pairs["unwinnable", "winnable"], lost, pairs.total())


def _wilson_low(successes: int, trials: int) -> float:
    if not successes:
        return 0.0
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return (successes + _Z**2 / 2 - spread) / (trials + _Z**2)


def _tango_low(gained: int, lost: int, trials: int) -> float:
    """The score interval for paired shares: Tango, Statistics in Medicine 17 (1998), 891-908."""

    def is_rejected(difference: float) -> bool:
        # The likeliest chance of a loss, given the difference, is a root of a quadratic.
        a = 2 * trials
        b = (a - gained + lost) * difference - gained - lost
        c = -lost * difference * (1 - difference)
        loss = (sqrt(max(b * b - 4 * a * c, 0)) - b) / (2 * a)
        variance = trials * (2 * loss + difference * (1 - difference))
        return gained - lost - trials * difference > _Z * sqrt(max(variance, 0))

    low, high = -1.0, (gained - lost) / trials
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if is_rejected(middle) else (low, middle)
    return low
