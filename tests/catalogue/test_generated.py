"""The files that games/generate.py writes."""

import runpy
from pathlib import Path

from cardtable import search_games

SCRIPT = runpy.run_path(Path(__file__).parents[2] / "games" / "generate.py")


def test_the_generated_files_are_current():
    files = SCRIPT["generated"]().items()
    stale = [path.name for path, text in files if path.read_text(encoding="utf-8") != text]
    assert stale == [], f"run: {SCRIPT['COMMAND']}"


def test_the_names_that_the_script_lists_are_games():
    assert {*SCRIPT["FIRST_RELEASE"], *SCRIPT["WELL_KNOWN"]} <= set(SCRIPT["modules"](False))


def test_the_table_of_odds_is_understood():
    patiences = [game for game in search_games() if game.name in SCRIPT["FIRST_RELEASE"]]
    assert [game.name for game in patiences if game.seats == 1 and not game.odds] == []
