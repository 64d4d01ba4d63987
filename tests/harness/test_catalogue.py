"""Every installed game, through the same door as a stranger's."""

import pytest

from cardtable import list_games
from cardtable_harness import CHECKS, examine

# These start a process or a search for each game, or try many moves that are not legal.
SLOW_CHECKS = {"repeatable", "fresh-process", "winnable", "refusals", "tables"}


@pytest.fixture(autouse=True)
def home():
    """The harness saves nothing, so these many tests need no folder each."""


def faults(game, checks):
    report = examine(game, strict=True, only=checks)
    dead_settings = [advice for advice in report.advice if advice.check == "settings"]
    return "\n".join(map(str, [*report.failures, *dead_settings]))


@pytest.mark.parametrize("name", list_games())
def test_the_scenarios_and_the_playthrough(name):
    if found := faults(name, ["scenarios", "win", "playthrough"]):
        pytest.fail(found, pytrace=False)


@pytest.mark.parametrize("name", ["freecell", "whist"])
def test_the_quick_checks(name):
    if found := faults(name, [check for check in CHECKS if check not in SLOW_CHECKS]):
        pytest.fail(found, pytrace=False)


@pytest.mark.slow
@pytest.mark.parametrize("name", list_games())
def test_every_check(name):
    if found := faults(name, CHECKS):
        pytest.fail(found, pytrace=False)
