"""The checks as pytest tests: one for each game and check."""

from collections.abc import Callable, Iterable, Iterator, Mapping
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
    trials = [_LazyReport(game, strict, options=options, house_rules=house_rules) for game in games]

    @pytest.mark.parametrize(
        ("trial", "check"),
        [pytest.param(t, check, id=f"{t.name}-{check}") for t in trials for check in _TESTED],
    )
    def test(trial: _LazyReport, check: str, pytestconfig: pytest.Config) -> None:
        trial.judge(check, pytestconfig)

    return test


def game_items(session: pytest.Session, games: Iterable[str]) -> Iterator[pytest.Item]:
    for trial in map(_LazyReport, dict.fromkeys(games)):
        for check in _TESTED:
            name = f"{trial.name}-{check}"
            item = _CheckItem.from_parent(session, name=name, nodeid=f"cardtable::{name}")
            item.trial, item.check = trial, check
            session.config.hook.pytest_itemcollected(item=item)
            yield item


class _CheckItem(pytest.Item):
    trial: _LazyReport
    check: str

    def runtest(self) -> None:
        self.trial.judge(self.check, self.config)

    def reportinfo(self) -> tuple[str, int, str]:
        return "cardtable", 0, self.name


# Drawing needs a front end, which only the command has.
_TESTED = tuple(check for check in CHECKS if check != "drawing")
