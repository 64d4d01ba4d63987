"""The sample package under docs/, as it lies. CI also installs it."""

import tomllib
from pathlib import Path

from cardtable_harness import check_game, new_package

SAMPLE = Path(__file__).parents[2] / "docs" / "sample"


def test_the_sample_passes_the_harness():
    assert check_game(SAMPLE / "cardtable_osmosis" / "osmosis.py") == []


def test_the_sample_is_packaged_as_the_scaffold_would_do_it(tmp_path):
    def project(folder):
        return (folder / "pyproject.toml").read_text(encoding="utf-8")

    fresh = new_package("zzz", tmp_path)
    expected = project(fresh).replace("zzz", "osmosis").replace("Zzz", "Osmosis")
    assert tomllib.loads(project(SAMPLE)) == tomllib.loads(expected)
    assert [path for path in fresh.rglob("*") if not twin(path.relative_to(fresh)).exists()] == []


def twin(path):
    return SAMPLE / str(path).replace("zzz", "osmosis")
