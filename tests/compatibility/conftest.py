import runpy
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

collect_ignore = ["1.0.0"]
MAKE = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("make.py"))))


def pytest_generate_tests(metafunc):
    cases = {
        "plugin": sorted(file.stem for file in MAKE.PLUGINS.glob("*.py")),
        "survey_case": MAKE.SURVEYS,
        "saved_case": MAKE.SAVED_GAMES,
    }
    for name in cases.keys() & set(metafunc.fixturenames):
        metafunc.parametrize(name, list(cases[name]))


@pytest.fixture
def make():
    """The script that made the stored files, for its tables of cases and its fixed play."""
    return MAKE


@pytest.fixture
def old_home(home, monkeypatch):
    """A copy of what 1.0.0 stored for a user, who is in the folder of their own games."""
    shutil.copytree(MAKE.OLD / "home", home, dirs_exist_ok=True)
    monkeypatch.chdir(MAKE.PLUGINS)
    return home
