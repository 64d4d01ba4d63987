"""The pytest plugin. Every pytest run in the environment imports it, so it imports nothing else."""

import pytest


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
    config = session.config
    if config.getoption("cardtable_game") and config.args_source != config.ArgsSource.ARGS:
        config.args = []  # with no path given, only the game is wanted


@pytest.hookimpl(tryfirst=True)  # before -k selects among the items
def pytest_collection_modifyitems(session: pytest.Session, items: list[pytest.Item]) -> None:
    if games := session.config.getoption("cardtable_game"):
        from .pytest_items import game_items

        items += game_items(session, games)
