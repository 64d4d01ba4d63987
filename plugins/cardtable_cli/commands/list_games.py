"""`cardtable list`."""

import shutil
import sys
import textwrap
from itertools import groupby

import click

from cardtable import (
    GameInfo,
    LoadError,
    game_info,
    list_games,
    list_house_rules,
    load_plugin,
    unknown,
)

from ..arguments import json_flag
from ..output import print_json, printable, say, warn


@click.command("list")
@click.argument("search", nargs=-1)
@click.option("--house-rules", is_flag=True, help="List the house rules instead.")
@json_flag
def command(search: tuple[str, ...], house_rules: bool, as_json: bool) -> None:
    """List the games, or those that match SEARCH."""
    if house_rules:
        _list_house_rules(" ".join(search), as_json)
    else:
        _list_games(" ".join(search), as_json)


def _list_games(search: str, as_json: bool) -> None:
    games = [
        info
        for info in _installed()
        if _matches(search, info.name, info.title, info.summary, info.family, *info.aliases)
    ]
    if not games:
        raise LoadError(unknown("game", search, list_games()))
    if as_json:
        fields = ("name", "title", "summary", "family", "aliases")
        print_json([{field: getattr(info, field) for field in fields} for info in games])
        return
    indent = max(len(info.name) for info in games)
    games.sort(key=lambda info: info.family)
    for family, members in groupby(games, key=lambda info: info.family):
        click.secho(printable(family), bold=True)
        for info in members:
            also = f" Also called {', '.join(info.aliases)}." if info.aliases else ""
            _entry(info.name.ljust(indent), info.summary + also)


def _installed() -> list[GameInfo]:
    games = []
    for name in list_games():
        try:
            games.append(game_info(name))
        except LoadError as error:
            warn(f"Warning: {error}")
    return games


def _plain(text: str) -> str:
    return text.lower().replace("-", " ").replace("'", "").replace("\u2019", "")


def _matches(search: str, *texts: str) -> bool:
    return all(word in _plain(" ".join(texts)) for word in _plain(search).split())


def _entry(name: str, text: str) -> None:
    """Wrapped for a reader, but on one line for a pipe."""
    lead = f"  {name}  "
    if sys.stdout.isatty():
        room = max(shutil.get_terminal_size().columns - len(lead), 20)
        text = f"\n{' ' * len(lead)}".join(textwrap.wrap(text, room))
    say(lead + text)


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
        return
    for name, summary in summaries.items():
        _entry(name.ljust(max(map(len, summaries))), summary)
