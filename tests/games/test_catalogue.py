"""The catalogue as a whole. Run this file as a script to write docs/catalogue.md again."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import cardtable
from cardtable import game_info, load_game, rules_page

PAGE = Path(__file__).parents[2] / "docs" / "catalogue.md"
REGENERATE = "python tests/games/test_catalogue.py"


def ours(info):
    return info.file is not None and "cardtable_games" in info.file.parts


GAMES = [name for name in cardtable.list_games() if ours(game_info(name))]
HOUSE_RULES = ["aces-first", "any-card-fills-a-space", "no-taking-back"]


def table(heading, columns, rows):
    lines = [columns, ["---"] * len(columns), *rows]
    return "\n".join([f"## {heading}\n", *(f"| {' | '.join(cells)} |" for cells in lines)])


def game_row(game):
    info = game.info
    others = f" (also {', '.join(info.aliases)})" if info.aliases else ""
    options = ", ".join(f"`{name}={str(value).lower()}`" for name, value in game.options.items())
    parent = f"`{info.extends}`" if info.extends else ""
    return [f"`{game.name}`", info.title + others, info.summary, parent, options]


def option_rows(games):
    offered = {}
    for game in games:
        for option in game.offered_options:
            row = f"`{option.name}`", option.help.capitalize(), option.accepted
            offered.setdefault(row, {})[game.info.family] = None
    return [[*row, ", ".join(families)] for row, families in sorted(offered.items())]


def house_rule_rows(games):
    for name in HOUSE_RULES:
        fitting = []
        for game in games:
            try:
                fitting.append(load_game(game.name, house_rules=[name]))
            except cardtable.LoadError:
                continue
        (words,) = rules_page(fitting[0])[-1].paragraphs
        yield [f"`{name}`", words, str(len(fitting))]


def catalogue():
    games = [load_game(name) for name in GAMES]
    families = sorted({game.info.family for game in games})
    columns = ["Name", "Title", "Summary", "Extends", "Options and defaults"]
    parts = [
        "# The catalogue",
        f"<!-- Generated from the games by `{REGENERATE}`. -->",
        f"{len(games)} games in {len(families)} families. A command takes a game's name, its title "
        "or another of its names.\n`cardtable rules NAME` gives the full rules, with their source "
        "and any departure from it.\nSet an option with `-o name=value`, and add a house rule "
        "with `--house-rule NAME`.",
        *(
            table(family, columns, [game_row(g) for g in games if g.info.family == family])
            for family in families
        ),
        table("Options", ["Option", "Meaning", "Values", "Families"], option_rows(games)),
        table("House rules", ["Name", "Rule", "Games that take it"], house_rule_rows(games)),
    ]
    return "\n\n".join(parts) + "\n"


def test_the_page_is_fresh():
    fresh = PAGE.read_text(encoding="utf-8") == catalogue()
    assert fresh, f"docs/catalogue.md is stale; run: {REGENERATE}"


def test_every_game_module_has_an_entry_point():
    package = game_info("klondike").file.parents[1]
    modules = {path for path in package.glob("*/[!_]*.py") if path.parent.name != "house_rules"}
    assert modules == {game_info(name).file for name in GAMES}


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


if __name__ == "__main__":
    PAGE.write_text(catalogue(), encoding="utf-8", newline="\n")
