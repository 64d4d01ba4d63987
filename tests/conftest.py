import io
import os
import signal
import sys
from collections import Counter
from typing import NamedTuple

import pytest

from cardtable import Card, search_games
from cardtable_cli.main import main

# A shell starts a background job with Ctrl-C ignored, and the tests of Ctrl-C would then hang.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Many tests start Python, which would otherwise compile cardtable again each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_generate_tests(metafunc):
    """A test that takes `any_game` runs on every game, but by default only on a few."""
    if "any_game" in metafunc.fixturenames:
        slow = pytest.mark.slow
        games = [
            pytest.param(game.name, marks=() if game.well_known or game.seats > 1 else slow)
            for game in sorted(search_games(), key=lambda game: game.name)
        ]
        metafunc.parametrize("any_game", games)


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the user's own saved games."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARDTABLE_HOME", str(folder))
    return folder


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command in this process."""

    def run(*args, input=""):
        data = input.encode() if isinstance(input, str) else input
        monkeypatch.setattr(sys, "argv", ["cardtable", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main()
        return Run(stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def position():
    """Builds a position from a fragment. The other cards go to the bottom of the pile `rest`.

    By default that is the stock, or else the last column.
    """

    def build(game, text, rest=None):
        layout = game.layout
        lines = dict(line.strip().split(":") for line in text.strip().splitlines())
        piles = {pile.name for pile in layout.piles}
        placed = [Card(word).up for name in piles & set(lines) for word in lines[name].split()]
        others = (Counter(layout.deck.cards) - Counter(placed)).elements()
        rest = rest or ("stock" if layout.has("stock") else layout.select("tableau")[-1].name)
        lines[rest] = " ".join([*map(str, reversed(list(others))), lines.get(rest, "")])
        return game.parse_position("\n".join(f"{name}: {cards}" for name, cards in lines.items()))

    return build
