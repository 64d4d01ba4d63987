"""`cardtable list`."""

import shutil
import sys
import textwrap
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

import click
from attrs import asdict

from cardtable import (
    Listing,
    LoadError,
    list_games,
    list_house_rules,
    load_plugin,
    quoted,
    search_games,
    unknown,
)

from ..arguments import json_flag
from ..output import print_json, printable, say, warn


def _as_share(context: click.Context, flag: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    with suppress(ValueError):
        if 0 <= (percent := float(text.removesuffix("%"))) <= 100:
            return percent / 100
    raise click.BadParameter(f"give a percentage from 0 to 100, not {quoted(text)}")


@click.command("list")
@click.argument("search", nargs=-1)
@click.option("--family", metavar="NAME", help="Only the games of this family.")
@click.option("--decks", type=click.IntRange(1), metavar="N", help="Only games of so many packs.")
@click.option("--hidden/--open", default=None, help="Only games with, or without, unseen cards.")
@click.option(
    "--min-odds", metavar="PERCENT", callback=_as_share, help="At least so many deals can be won."
)
@click.option(
    "--max-odds", metavar="PERCENT", callback=_as_share, help="At most so many deals can be won."
)
@click.option("--well-known", is_flag=True, help="Only the games that most people ask for.")
@click.option("--house-rules", is_flag=True, help="List the house rules instead.")
@json_flag
def command(
    search: tuple[str, ...], well_known: bool, house_rules: bool, as_json: bool, **filters: Any
) -> None:
    """List the games, or those that match SEARCH, best match first."""
    text = " ".join(search).strip()
    filtered = well_known or any(value is not None for value in filters.values())
    if house_rules:
        if filtered:
            raise click.UsageError("the filters are for games, not for --house-rules")
        _list_house_rules(text, as_json)
        return
    games = []
    for game in search_games(text, **filters):
        if game.error:
            warn(f"Warning: {game.error}")
        if game.family != "Broken" and (game.well_known or not well_known):
            games.append(game)
    if not games:
        none = "no game passes those filters" + " and matches the search" * bool(text)
        raise LoadError(none if filtered else unknown("game", text, list_games()))
    by_name = sorted(games, key=lambda game: game.name)
    with_odds = filters["min_odds"] is not None or filters["max_odds"] is not None
    if as_json:
        print_json([asdict(game) for game in (games if text else by_name)])
    elif text or well_known:
        _print_games(games, _width(games), with_odds)
    else:
        _print_families(by_name, filtered, with_odds)


def _width(games: Sequence[Listing]) -> int:
    return max(len(game.name) for game in games)


def _print_families(games: list[Listing], filtered: bool, with_odds: bool) -> None:
    sections = [] if filtered else [("Well known", [game for game in games if game.well_known])]
    by_family = groupby(sorted(games, key=lambda game: game.family), lambda game: game.family)
    sections += [(family, list(members)) for family, members in by_family]
    for heading, members in sections:
        click.secho(printable(heading), bold=True)
        _print_games(members, _width(games), with_odds)


def _print_games(games: Sequence[Listing], width: int, with_odds: bool) -> None:
    texts = {}
    for game in games:
        text = game.summary
        if game.matched in game.aliases:
            text = f"{game.matched} is another name of {game.title}. {text}"
        elif game.aliases:
            text += f" Also called {', '.join(game.aliases)}."
        if with_odds and game.odds:
            shares = dict.fromkeys(f"{share:.0%}" for share in game.odds)
            text += f" Winnable: {' to '.join(shares)}."
        texts[game.name] = text
    _print_entries(texts, width)


def _plain(text: str) -> str:
    return text.lower().replace("-", " ").replace("'", "").replace("\u2019", "")


def _matches(search: str, *texts: str) -> bool:
    return all(word in _plain(" ".join(texts)) for word in _plain(search).split())


def _print_entries(texts: Mapping[str, str], width: int) -> None:
    """Each name and its text: wrapped for a reader, but on one line for a pipe."""
    indent = " " * (width + 4)
    if sys.stdout.isatty():
        room = max(shutil.get_terminal_size().columns - len(indent), 20)
        texts = {n: f"\n{indent}".join(textwrap.wrap(text, room)) for n, text in texts.items()}
    if texts:
        say("\n".join(f"  {name:{width}}  {text}" for name, text in texts.items()))


def _list_house_rules(search: str, as_json: bool) -> None:
    summaries = {}
    for name in list_house_rules():
        try:
            doc = load_plugin("cardtable.house_rules", name, "house rule").__doc__ or ""
            summaries[name] = " ".join(doc.partition("\n\n")[0].split())
        except LoadError as error:
            warn(f"Warning: {error}")
    summaries = {name: text for name, text in summaries.items() if _matches(search, name, text)}
    if search and not summaries:
        raise LoadError(unknown("house rule", search, list_house_rules()))
    if as_json:
        print_json([{"name": name, "summary": summary} for name, summary in summaries.items()])
    else:
        _print_entries(summaries, max(map(len, summaries), default=0))
