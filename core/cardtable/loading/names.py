"""Which installed game a name, a title or another name means."""

import json
import sys
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from ..errors import LoadError
from .discovery import (
    BUILT_IN,
    GAMES,
    Entry,
    cached_until_refresh,
    canonical,
    claims_to,
    find_entry,
    installed,
    shortest_name,
)

INDEX = "index.json"


@cached_until_refresh
def _index() -> dict[str, dict[str, Any]]:
    """What is known of each built-in game without importing it. A script generates the file."""
    for entry in game_entries():
        if entry.is_built_in:
            with suppress(ImportError, OSError):
                package = import_module(entry.target.partition(".")[0])
                return dict(json.loads(Path(package.__path__[0], INDEX).read_bytes()))
    return {}


def game_entries() -> list[Entry]:
    named = installed().get(GAMES, {})
    return [entry for name in sorted(named) for entry in named[name]]


def index_row(entry: Entry) -> dict[str, Any] | None:
    return _index().get(entry.name) if entry.is_built_in else None


@cached_until_refresh
def _built_in_aliases() -> dict[str, Entry]:
    return _by_alias(entry for entry in game_entries() if entry.is_built_in)


@cached_until_refresh
def _third_party_aliases() -> dict[str, Entry]:
    return _by_alias(entry for entry in game_entries() if not entry.is_built_in)


def _by_alias(entries: Iterable[Entry]) -> dict[str, Entry]:
    games: dict[str, Entry] = {}
    for entry in entries:
        for name in filter(None, _title_and_aliases(entry)):
            games.setdefault(canonical(name), entry)
    return games


def _title_and_aliases(entry: Entry) -> list[str]:
    if row := index_row(entry):
        return [row["title"], *row["aliases"]]
    # Another game may have been asked for, so this one may neither fail nor spoil the output.
    with suppress(LoadError, AttributeError), redirect_stdout(sys.stderr):
        about = entry.load("game").cardtable_about
        return [about.title, *about.aliases]
    return []


def _overriding_entry(entry: Entry) -> Entry | None:
    """The third-party game that has this built-in game's name as its title or an alias.

    An alias never overrides the name of a game of release 1.0.0, as it did not in that release.
    """
    if not entry.is_built_in or (index_row(entry) or {}).get("first_release"):
        return None
    return _third_party_aliases().get(entry.name)


def game_named(text: str) -> Entry | None:
    """Third-party games come before built-in ones, and names before titles and aliases."""
    name = canonical(text)
    if claims_to(GAMES, name):
        entry = find_entry(GAMES, name, "game")
        return (None if ":" in name else _overriding_entry(entry)) or entry
    return _third_party_aliases().get(name) or built_in_game(name.removeprefix(f"{BUILT_IN}:"))


def built_in_game(text: str) -> Entry | None:
    claims = claims_to(GAMES, f"{BUILT_IN}:{text}")
    return claims[0] if claims else _built_in_aliases().get(canonical(text))


def name_of(entry: Entry) -> str:
    """The name that loads this game."""
    return entry.qualified_name if _overriding_entry(entry) else shortest_name(entry)
