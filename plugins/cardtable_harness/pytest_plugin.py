"""The pytest plugin. Every pytest run in the environment imports it, so it imports nothing else."""

from collections.abc import Generator

import pytest

ROOT_ID = "cardtable"
_NODE_IDS = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("cardtable", "cardtable's shared test harness")
    group.addoption(
        "--cardtable-game",
        action="append",
        default=[],
        metavar="GAME",
        help="run the harness on a game: a name or a file (may be repeated)",
    )
    group.addoption("--cardtable-deep", action="store_true", help="play many more deals")
    group.addoption(
        "--cardtable-strict",
        action="store_true",
        help="fail a game that lacks scenarios or a playthrough",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection(session: pytest.Session) -> None:
    """Our node ids name no file, so take them out of the arguments before pytest looks for one."""
    config = session.config
    config.stash[_NODE_IDS] = [arg for arg in config.args if arg.startswith(f"{ROOT_ID}::")]
    config.args = [arg for arg in config.args if arg not in config.stash[_NODE_IDS]]
    if config.getoption("cardtable_game") and config.args_source != config.ArgsSource.ARGS:
        config.args = []  # with no path given, only the game is wanted


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    config = collector.config
    games, node_ids = config.getoption("cardtable_game"), config.stash.get(_NODE_IDS, [])
    if collector is collector.session and (games or node_ids):
        from .pytest_items import GameChecks

        checks = GameChecks.from_parent(collector, name=ROOT_ID, nodeid=ROOT_ID)
        checks.games, checks.node_ids = games, node_ids
        report.result.append(checks)
    return report
