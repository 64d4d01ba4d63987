import textwrap
from types import ModuleType

import pytest

import cardtable


@pytest.fixture
def klondike():
    return cardtable.load_game("klondike")


@pytest.fixture
def variant(tmp_path):
    """Writes a game's file from its body, and returns the path."""

    def write(body, extends="klondike", name="variant"):
        path = tmp_path / f"{name}.py"
        parent = f"cardtable_extends = {extends!r}\n" if extends else "\n"
        path.write_text("from cardtable import *\n" + parent + textwrap.dedent(body))
        return path

    return write


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a package with these entry points and modules on the path."""

    def add(package, entry_points, **modules):
        info = tmp_path / package / f"{package}-1.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(entry_points)
        for name, text in modules.items():
            (tmp_path / package / f"{name}.py").write_text(text)
        monkeypatch.syspath_prepend(tmp_path / package)
        cardtable.refresh_plugins()

    yield add
    monkeypatch.undo()
    cardtable.refresh_plugins()


@pytest.fixture
def declare():
    """Loads a game from its layout and rules, or with `extends` a variant."""

    def load(layout=(), rules=(), extends=None, house_rules=()):
        module = ModuleType("made")
        module.cardtable_extends = extends
        module.cardtable_layout = cardtable.hookimpl(lambda: list(layout))
        module.cardtable_rules = cardtable.hookimpl(lambda: list(rules))
        return cardtable.load_game(module, house_rules)

    return load
