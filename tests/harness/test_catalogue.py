"""Every installed game, checked just as another package's game would be."""

import pytest

from cardtable import list_games, search_games
from cardtable_harness import CHECKS, examine

# Starting a process for each game takes as long as all the other checks together.
IN_A_NEW_PROCESS = ["repeatable", "fresh-process"]
IN_THIS_PROCESS = [check for check in CHECKS if check not in IN_A_NEW_PROCESS]


@pytest.fixture(autouse=True)
def home():
    """The harness saves nothing, so these many tests need no folder each."""


def assert_passes(game, checks):
    report = examine(game, strict=True, only=checks)
    dead_settings = [advice for advice in report.advice if advice.check == "settings"]
    if found := [*report.failures, *dead_settings]:
        pytest.fail("\n".join(map(str, found)), pytrace=False)


@pytest.mark.parametrize("name", list_games())
def test_the_scenarios_and_the_playthrough(name):
    assert_passes(name, ["scenarios", "win", "playthrough"])


@pytest.mark.slow
@pytest.mark.parametrize("name", list_games())
def test_every_check_in_this_process(name):
    assert_passes(name, IN_THIS_PROCESS)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        pytest.param(game.name, marks=[] if game.well_known else [pytest.mark.exhaustive])
        for game in search_games()
    ],
)
def test_the_checks_in_a_new_process(name):
    assert_passes(name, IN_A_NEW_PROCESS)
