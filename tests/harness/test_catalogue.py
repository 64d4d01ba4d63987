"""Every installed game, through the same door as a stranger's."""

import pytest

from cardtable import list_games, load_game
from cardtable_harness import CHECKS, examine

# These start a process or a search for each game, or try many moves that are not legal.
SLOW_CHECKS = {"repeatable", "fresh-process", "winnable", "refusals", "tables", "secrecy"}


@pytest.fixture(autouse=True)
def home():
    """The harness saves nothing, so these many tests need no folder each."""


def faults(game, checks):
    report = examine(game, strict=True, only=checks)
    dead_settings = [advice for advice in report.advice if advice.check == "settings"]
    return "\n".join(map(str, [*report.failures, *dead_settings]))


@pytest.mark.parametrize("name", list_games())
def test_the_quick_checks(name):
    game = load_game(name)
    slow = SLOW_CHECKS - {"secrecy"} if game.seats > 1 else SLOW_CHECKS
    if found := faults(game, [check for check in CHECKS if check not in slow]):
        pytest.fail(found, pytrace=False)


@pytest.mark.slow
@pytest.mark.parametrize("name", list_games())
def test_every_check(name):
    if found := faults(name, CHECKS):
        pytest.fail(found, pytrace=False)
