from textwrap import indent

import pytest

from cardtable import load_game

HEAD = """import os, sys, time
from cardtable import hookimpl
@hookimpl
def cardtable_check_move(position, move):
"""


@pytest.fixture
def veto(tmp_path):
    """Writes the house rule `my_rule.py`, whose hook has this body from line 5 on."""

    def write(body):
        (tmp_path / "my_rule.py").write_text(HEAD + indent(body, "    ") + "\n")
        return tmp_path / "my_rule.py"

    return write


@pytest.fixture
def opening(veto):
    """A position whose `legal_moves()` runs such a hook."""
    return lambda body: load_game("golf", [veto(body)]).deal(1)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0.2")
