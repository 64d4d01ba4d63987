"""A survey's name for a set of rules is the one that release 1.0.0 gave it."""

import ast
import shutil
from pathlib import Path

import pytest

from cardtable import load_game
from cardtable_solver import survey
from cardtable_solver.surveys import fingerprint as module
from cardtable_solver.surveys.fingerprint import fingerprint, former_fingerprint

PINNED = (Path(__file__).parent / "1.0.0" / "fingerprints.txt").read_text().splitlines()
VARIANT = "from cardtable import About\ncardtable_extends = 'golf'\n"


@pytest.mark.parametrize(
    "line",
    [
        pytest.param(line, id=line[17:], marks=[pytest.mark.slow] * ("+" in line and n % 10 > 0))
        for n, line in enumerate(PINNED)
    ],
)
def test_built_in_rules_keep_their_fingerprint(line):
    """If this fails, users' surveys of the game are refused. Its options and play must stay."""
    pinned, name, *words = line.split()
    house_rules = [word[1:] for word in words if word.startswith("+")]
    options = dict(word.split("=") for word in words if "=" in word)
    assert fingerprint(load_game(name, house_rules, **options)) == pinned


def test_a_built_in_module_counts_by_its_rules_version_alone(tmp_path, monkeypatch):
    built_in = load_game("golf")
    expected, code = fingerprint(built_in), built_in.info.file.read_text(encoding="utf-8")
    monkeypatch.setattr(module, "_is_built_in", lambda file: True)

    def edited(extra):
        (tmp_path / "golf.py").write_text(code + extra, encoding="utf-8")
        return fingerprint(load_game(tmp_path / "golf.py"))

    assert edited("TIDIED = True\n") == edited("RULES_VERSION = 1\n") == expected
    assert edited("RULES_VERSION = 2\n") == edited("RULES_VERSION = 2\nTIDIED = True\n") != expected


def test_a_strangers_game_with_a_built_in_name_counts_by_its_code(tmp_path):
    copy = Path(shutil.copy(load_game("golf").info.file, tmp_path))
    before = fingerprint(load_game(copy))
    copy.write_bytes(copy.read_bytes() + b"EDITED = True\n")
    assert fingerprint(load_game(copy)) not in (before, fingerprint(load_game("golf")))


@pytest.fixture
def newer_python(monkeypatch):
    """Call it to give imports a new field, as Python 3.15 does."""

    def upgrade():
        monkeypatch.setattr(ast.ImportFrom, "_fields", (*ast.ImportFrom._fields, "is_new"))
        monkeypatch.setattr(ast.ImportFrom, "is_new", 0, raising=False)

    return upgrade


def test_a_new_field_in_the_syntax_tree_changes_nothing(tmp_path, newer_python):
    (tmp_path / "mine.py").write_text(VARIANT)
    game = load_game(tmp_path / "mine.py")
    before = fingerprint(game)
    newer_python()
    assert fingerprint(game) == before != former_fingerprint(game)


def test_a_survey_that_1_0_0_made_under_a_newer_python_resumes(tmp_path, newer_python):
    game = load_game("golf")
    newer_python()
    made = survey(game, 2, 0.01, file=tmp_path, jobs=1).file
    names = fingerprint(game), former_fingerprint(game)
    old, rows = tmp_path / made.name.replace(*names), made.read_text().replace(*names)
    made.unlink()
    old.write_text(rows)
    assert survey(game, 2, 0.01, file=tmp_path, jobs=1).file == old
    assert old.read_text() == rows
