"""Finding plugins by entry point, without importing them."""

from collections.abc import Iterator
from functools import cache
from importlib import metadata
from typing import Any

from ..errors import LoadError, cause, unknown

GAMES = "cardtable.games"
HOUSE_RULES = "cardtable.house_rules"


def canonical(name: str) -> str:
    """A name as entry points spell it: "Jack's Game" becomes "jacks-game"."""
    words = name.lower().replace("'", "").replace("\u2019", "").replace("_", " ").replace("-", " ")
    return "-".join(words.split())


def _entry_points() -> Iterator[metadata.EntryPoint]:
    # One at a time, because a single malformed package makes entry_points() raise.
    for distribution in metadata.distributions():
        try:
            if "[cardtable." in (distribution.read_text("entry_points.txt") or ""):
                yield from distribution.entry_points
        except (OSError, ValueError, TypeError):
            continue


@cache
def _installed() -> dict[str, dict[str, dict[str, metadata.EntryPoint]]]:
    """Entry points by group, name and target. A package found twice on the path counts once."""
    groups: dict[str, dict[str, dict[str, metadata.EntryPoint]]] = {}
    for entry in _entry_points():
        claims = groups.setdefault(entry.group, {}).setdefault(canonical(entry.name), {})
        claims.setdefault(entry.value, entry)
    return groups


def refresh_plugins() -> None:
    """Look again for plugins, after a package was installed or `sys.path` changed."""
    _installed.cache_clear()


def list_plugins(group: str) -> list[str]:
    """The names in an entry-point group, such as "cardtable.bots"."""
    return sorted(_installed().get(group, ()))


def load_plugin(group: str, name: str, noun: str = "plugin") -> Any:
    """Import one entry point. Whatever goes wrong is a `LoadError` that names the package."""
    claims = list(_installed().get(group, {}).get(canonical(name), {}).values())
    if not claims:
        raise LoadError(unknown(noun, name, list_plugins(group)))
    if len(claims) > 1:
        rivals = " and ".join(map(_origin, claims))
        raise LoadError(f"the {noun} {name!r} is claimed by both {rivals}; uninstall one")
    try:
        return claims[0].load()
    except (Exception, SystemExit) as error:
        origin = _origin(claims[0])
        raise LoadError(f"the {noun} {name!r} from {origin} is broken: {cause(error)}") from error


def _origin(entry: metadata.EntryPoint) -> str:
    return f"{entry.dist.name if entry.dist else 'a package'} ({entry.value})"


def list_games() -> list[str]:
    """The names of the installed games. No game is imported."""
    return list_plugins(GAMES)


def list_house_rules() -> list[str]:
    """The names of the installed house rules."""
    return list_plugins(HOUSE_RULES)
