"""Finding plugins by entry point, without importing them.

A third-party plugin wins over a built-in one of the same name, so that a new release takes no name
away. `PACKAGE:NAME` always means that package's, as in "cardtable:osmosis".
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib import metadata
from typing import Any, NamedTuple, TypeVar

from ..errors import LoadError, cause, unknown

GAMES = "cardtable.games"
HOUSE_RULES = "cardtable.house_rules"
BUILT_IN = "cardtable"
"""The package that the built-in plugins come from."""

_T = TypeVar("_T")
_cache_clearers: list[Callable[[], None]] = []


class Entry(NamedTuple):
    """One line of a package's entry points."""

    package: str
    group: str
    name: str
    target: str

    @property
    def is_built_in(self) -> bool:
        return self.package == BUILT_IN

    @property
    def qualified_name(self) -> str:
        return f"{canonical(self.package)}:{self.name}"

    def load(self, noun: str) -> Any:
        broken = f"the {noun} {self.name!r} from {self} is broken"
        if not metadata.EntryPoint.pattern.match(self.target):
            raise LoadError(f"{broken}: an entry point names a module, as in my_games.golf")
        try:
            return metadata.EntryPoint(self.name, self.target, self.group).load()
        except (Exception, SystemExit) as error:
            raise LoadError(f"{broken}: {cause(error)}") from error

    def __str__(self) -> str:
        return f"{self.package} ({self.target})"


def canonical(name: str) -> str:
    """A name as entry points spell it: "Jack's Game" becomes "jacks-game"."""
    words = name.lower().replace("'", "").replace("\u2019", "").replace("_", " ").replace("-", " ")
    return "-".join(words.split())


def _packages() -> dict[str, str]:
    """Each package's entry_points.txt. Of two copies, only the one that Python imports counts."""
    packages = {}
    for found in metadata.distributions():
        with suppress(OSError, ValueError):
            if "[cardtable." in (text := found.read_text("entry_points.txt") or ""):
                name = "a package"
                with suppress(OSError, KeyError, TypeError, metadata.PackageNotFoundError):
                    name = found.name or name
                    first = metadata.distribution(name)
                    name, text = first.name, first.read_text("entry_points.txt") or ""
                packages[name] = text
    return packages


def _entries(package: str, text: str) -> Iterator[Entry]:
    # Distribution.entry_points raises on one malformed line, which would hide all the others.
    group = ""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            group = line.strip("[]")
        elif line and not line.startswith("#"):
            name, _, target = line.partition("=")
            yield Entry(package, group, canonical(name), target.strip())


def cached_until_refresh(function: Callable[[], _T]) -> Callable[[], _T]:
    cached = cache(function)
    _cache_clearers.append(cached.cache_clear)
    return cached


def refresh_plugins() -> None:
    """Look again for plugins, after a package was installed or `sys.path` changed."""
    for clear in _cache_clearers:
        clear()


@cached_until_refresh
def installed() -> dict[str, dict[str, list[Entry]]]:
    """Entry points by group and name."""
    groups: dict[str, dict[str, list[Entry]]] = {}
    for package, text in _packages().items():
        for entry in _entries(package, text):
            claims = groups.setdefault(entry.group, {}).setdefault(entry.name, [])
            if all(claim.target != entry.target for claim in claims):
                claims.append(entry)
    return groups


def claims_to(group: str, name: str) -> list[Entry]:
    """The entry points that a name may mean, best first."""
    package, _, plain = canonical(name).rpartition(":")
    claims = installed().get(group, {}).get(plain, [])
    if package:
        return [claim for claim in claims if canonical(claim.package) == package]
    return [claim for claim in claims if not claim.is_built_in] or claims


def list_plugins(group: str) -> list[str]:
    """The names in an entry-point group, such as "cardtable.bots"."""
    named = installed().get(group, {})
    contested = (claim for claims in named.values() if len(claims) > 1 for claim in claims)
    return sorted([*named, *(claim.qualified_name for claim in contested if claim.is_built_in)])


def find_entry(group: str, name: str, noun: str) -> Entry:
    claims = claims_to(group, name)
    if not claims:
        raise LoadError(unknown(noun, name, list_plugins(group)))
    if len(claims) > 1:
        rivals = " and ".join(map(str, claims))
        choices = " or ".join(claim.qualified_name for claim in claims)
        raise LoadError(
            f"the {noun} {name!r} is claimed by both {rivals}; uninstall one, or say {choices}"
        )
    return claims[0]


def load_plugin(group: str, name: str, noun: str = "plugin") -> Any:
    """Import one entry point. Whatever goes wrong is a `LoadError` that names the package."""
    return find_entry(group, name, noun).load(noun)


def shortest_name(entry: Entry) -> str:
    """The entry's own name, or with its package's if that alone would mean another."""
    return entry.name if claims_to(entry.group, entry.name) == [entry] else entry.qualified_name


def list_games() -> list[str]:
    """The names of the installed games. No game is imported."""
    return list_plugins(GAMES)


def list_house_rules() -> list[str]:
    """The names of the installed house rules."""
    return list_plugins(HOUSE_RULES)
