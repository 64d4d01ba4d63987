"""`cardtable stats`."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

import attrs
import click

from cardtable import CardtableError, game_info, write_value

from ..arguments import house_rule_flag, json_flag, open_game, option_flag, read_settings
from ..output import aligned, print_json, say, warn

if TYPE_CHECKING:
    from cardtable_store import Statistics, Store


@click.command("stats")
@click.argument("name", metavar="[GAME]", required=False)
@option_flag
@house_rule_flag
@json_flag
def command(
    name: str | None, settings: tuple[str, ...], house_rules: tuple[str, ...], as_json: bool
) -> None:
    """Show your results, by game and options.

    The percentage is of the games that have ended. Streak is the wins since your last loss.
    Longest, Time and Score are your bests. With -o or --house-rule, only games that were played
    that way are shown.
    """
    from cardtable_store import Store

    if name is None and (settings or house_rules):
        raise click.UsageError("-o and --house-rule need a GAME")
    with Store() as store:
        results = store.statistics() if name is None else _results_of(store, name)
        for warning in store.take_warnings():
            warn(f"Warning: {warning}")
    if name is not None and (settings or house_rules):
        results = _played_with(results, name, read_settings(settings), house_rules)
    if as_json:
        print_json([attrs.asdict(result) for result in results])
    elif results:
        _print_table(results)
    else:
        say("No such games have been played yet." if name else "No games have been played yet.")


def _results_of(store: "Store", name: str) -> "list[Statistics]":
    """Results outlive their game's plugin or file, so the name as typed is enough."""
    from cardtable_formats import is_game_file

    if not is_game_file(name):
        return store.statistics(name) or store.statistics(game_info(name).name)
    game = None
    with suppress(CardtableError):
        game = open_game(name, {})
    return store.statistics(game or name)


def _played_with(
    results: "list[Statistics]",
    name: str,
    settings: Mapping[str, str],
    house_rules: tuple[str, ...],
) -> "list[Statistics]":
    from cardtable_store import short_name

    game = open_game(name, settings, house_rules)
    rules = set(map(short_name, game.house_rules))
    return [
        result
        for result in results
        if all(result.options.get(key) == game.options[key] for key in settings)
        and rules <= set(map(short_name, result.house_rules))
    ]


def _print_table(results: "list[Statistics]") -> None:
    from cardtable_play import statistics_rows

    headings, cells = statistics_rows(results, brief=True)
    heading, *lines = aligned(("", *row) for row in (headings, *cells))
    names = list(map(_name, results))
    uses = Counter(names)
    say(heading)
    for result, name, line in zip(results, names, lines, strict=True):
        say(f"{name} ({', '.join(result.files)})" if uses[name] > 1 and result.files else name)
        say(line)


def _name(result: "Statistics") -> str:
    settings = (f"{key}={write_value(value)}" for key, value in result.options.items())
    return " ".join([result.game, *settings, *(f"+{rule}" for rule in result.house_rules)])
