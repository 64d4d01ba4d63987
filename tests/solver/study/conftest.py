import csv
import shutil
from pathlib import Path

import pytest

from cardtable import load_game
from cardtable_solver.hints import suggesting

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def samples(tmp_path):
    """A copy of the sample games and files, which a test may edit."""
    return Path(shutil.copytree(SAMPLES, tmp_path / "samples"))


@pytest.fixture
def pocket(samples):
    """Loads the small sample Klondike."""
    return lambda *house_rules, **options: load_game(samples / "pocket.py", house_rules, **options)


@pytest.fixture
def rows():
    """Reads a survey file as any other program would."""
    return lambda path: list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


@pytest.fixture(autouse=True)
def forget():
    """Makes `suggest` forget the lines that it has chosen, as a new process would have."""
    suggesting._planned.clear()
    return suggesting._planned.clear
