"""The catalogue as a whole."""

import subprocess
import sys
from collections import Counter

import pytest

import cardtable
from cardtable import game_info


def ours(info):
    return info.file is not None and "cardtable_games" in info.file.parts


GAMES = [name for name in cardtable.list_games() if ours(game_info(name))]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_says_what_it_is(name):
    info = game_info(name)
    assert info.file.read_text(encoding="utf-8").startswith(f'"""{info.title}: ')
    assert info.family != "Other"
    assert "The rules are those" in info.notes


def test_no_two_games_answer_to_one_name():
    infos = map(game_info, GAMES)
    names = Counter(name.lower() for info in infos for name in (info.title, *info.aliases))
    assert [name for name, games in names.items() if games > 1] == []


@pytest.mark.parametrize(
    ("name", "line"),
    [("golf", ["golf"]), ("wasp", ["scorpion", "spider", "spiderette", "wasp"])],
)
def test_loading_a_game_imports_only_those_that_it_extends(name, line):
    script = f"import sys, cardtable; cardtable.load_game({name!r}); print(*sorted(sys.modules))"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    paths = [module.split(".") for module in modules if module.startswith("cardtable_games")]
    assert [path[2] for path in paths if len(path) == 3] == line
