"""The checks as pytest tests: one for each game and check."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pytest

from cardtable import Game

from .checks import CHECKS
from .findings import Report
from .runner import examine


class _LazyReport:
    """Examines its game once, when the first of its tests runs."""

    def __init__(self, game: object, strict: bool = False, **settings: Any) -> None:
        self._game, self._strict, self._settings = game, strict, settings
        self._report: Report | None = None
        name = game.name if isinstance(game, Game) else getattr(game, "__name__", game)
        self.name = Path(str(name)).stem

    def judge(self, check: str, config: pytest.Config) -> None:
        if self._report is None:
            strict = self._strict or config.getoption("cardtable_strict", False)
            deep = config.getoption("cardtable_deep", False)
            self._report = examine(self._game, strict=strict, deep=deep, **self._settings)
        report = self._report
        if failures := [str(failure) for failure in report.failures if failure.check == check]:
            pytest.fail("\n".join(failures), pytrace=False)
        if check in report.expected:
            pytest.xfail(report.expected[check])
        if check in report.skipped:
            pytest.skip(f"{check}: {report.skipped[check]}")
        if advice := [advice.message for advice in report.advice if advice.check == check]:
            pytest.skip(f"advice for {report.game}: {'; '.join(advice)}")


def game_tests(
    *games: object,
    options: Mapping[str, object] | None = None,
    house_rules: Iterable[str | Path] = (),
    strict: bool = False,
) -> Callable[..., None]:
    """Tests of some games, to assign to a name in a test file: `test_it = game_tests("golf")`."""
    if not games:
        raise TypeError("game_tests needs at least one game")
    reports = [
        _LazyReport(game, strict, options=options, house_rules=house_rules) for game in games
    ]

    @pytest.mark.parametrize(
        ("report", "check"),
        [pytest.param(r, check, id=f"{r.name}-{check}") for r in reports for check in _TESTED],
    )
    def test(report: _LazyReport, check: str, pytestconfig: pytest.Config) -> None:
        report.judge(check, pytestconfig)

    return test


class GameChecks(pytest.Collector):
    """The checks of the games given with --cardtable-game, or else those named by node id.

    A node id is `cardtable::golf-layout`, or for a file `cardtable::games/mine.py::mine-layout`.
    """

    games: Sequence[str]
    node_ids: Sequence[str]

    def collect(self) -> Iterator[pytest.Item]:
        wanted = [pair for node_id in self.node_ids for pair in _named_by(node_id)]
        wanted = wanted or [(game, check) for game in self.games for check in _TESTED]
        reports = {game: _LazyReport(game) for game, _ in wanted}
        for game, check in dict.fromkeys(wanted):
            name = f"{reports[game].name}-{check}"
            file = [game] * (game != reports[game].name)
            node_id = "::".join([self.nodeid, *file, name])
            item = _CheckItem.from_parent(self, name=name, nodeid=node_id)
            item.report, item.check = reports[game], check
            yield item


def _named_by(node_id: str) -> list[tuple[str, str]]:
    """Pairs of a game and a check. An id that ends at the game means all its checks."""
    _, *file, name = node_id.split("::")
    for check in _TESTED:
        if name.endswith(f"-{check}"):
            return [(file[0] if file else name.removesuffix(f"-{check}"), check)]
    return [("::".join([*file, name]), check) for check in _TESTED]


class _CheckItem(pytest.Item):
    report: _LazyReport
    check: str

    def runtest(self) -> None:
        self.report.judge(self.check, self.config)

    def reportinfo(self) -> tuple[str, int, str]:
        return "cardtable", 0, self.name


# Drawing needs a front end, which only the command has.
_TESTED = tuple(check for check in CHECKS if check != "drawing")
