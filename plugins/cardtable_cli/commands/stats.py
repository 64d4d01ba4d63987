"""cardtable stats"""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import attrs
import click

from cardtable import game_info

from ..arguments import house_rule_flag, json_flag, open_game, option_flag, read_settings
from ..output import print_json, say

if TYPE_CHECKING:
    from cardtable_store import Statistics, Store

_HEADINGS = ("Played", "Won", "Lost", "Streak", "Longest", "Time", "Score", "Hints", "Undos")


@click.command("stats")
@click.argument("name", metavar="[GAME]", required=False)
@option_flag
@house_rule_flag
@json_flag
def command(
    name: str | None, settings: tuple[str, ...], house_rules: tuple[str, ...], as_json: bool
) -> None:
    """Show your results, by game and options.

    Streak is the wins since your last loss. Longest, Time and Score are your bests.
    With -o or --house-rule, only games that were played that way are shown.
    """
    from cardtable_store import Store

    if name is None and (settings or house_rules):
        raise click.UsageError("-o and --house-rule need a GAME")
    with Store() as store:
        if name is None:
            results = store.statistics()
        else:
            results = _results(store, name, read_settings(settings), house_rules)
    if as_json:
        print_json([attrs.asdict(result) for result in results])
    elif results:
        _print_table(results)
    else:
        say("No such games have been played yet." if name else "No games have been played yet.")


def _results(
    store: "Store", name: str, settings: Mapping[str, str], house_rules: tuple[str, ...]
) -> "list[Statistics]":
    # Looked up as typed first, so that results outlive their game's plugin or file.
    results = store.statistics(name)
    if not results and not name.lower().endswith((".py", ".json")):
        results = store.statistics(game_info(name).name)
    if not (settings or house_rules):
        return results
    game = open_game(name, settings, house_rules)
    rules = {Path(rule).name.lower().replace("_", "-") for rule in game.house_rules}
    return [
        result
        for result in results
        if all(result.options.get(key) == game.options[key] for key in settings)
        and rules <= set(result.house_rules)
    ]


def _print_table(results: "list[Statistics]") -> None:
    rows = [_HEADINGS, *map(_figures, results)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading, *lines = ("  " + "  ".join(map(str.rjust, row, widths)) for row in rows)
    say(heading)
    for result, line in zip(results, lines, strict=True):
        settings = (f"{key}={str(value).lower()}" for key, value in result.options.items())
        say(" ".join([result.game, *settings, *(f"+{rule}" for rule in result.house_rules)]))
        say(line)


def _figures(result: "Statistics") -> tuple[str, ...]:
    won = f"{result.won} ({result.won / result.played:.0%})"
    time = None if result.best_seconds is None else _clock(result.best_seconds)
    counts = (result.played, won, result.lost, result.streak, result.best_streak)
    figures = (*counts, time, result.best_score, result.hints, result.undos)
    return tuple("-" if figure is None else str(figure) for figure in figures)


def _clock(seconds: float) -> str:
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"
