"""The address of a game in the browser: /play/klondike/7?draw=3&house_rules=aces-first."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import quote, urlencode


def is_file(source: str) -> bool:
    return source.lower().endswith((".py", ".json"))


def name_for(source: str) -> str:
    """What addresses call a game or a house rule, be it installed or a file."""
    name = Path(source).stem if is_file(source) else source
    return re.sub(r"[\s_,-]+", "-", re.sub("['\u2019]", "", name.strip().lower()))


def play_path(
    game: str,
    options: Mapping[str, object],
    house_rules: Iterable[str],
    deal: int | None = None,
    saved: str | None = None,
) -> str:
    """A game that has no deal number goes by the id under which it is `saved`."""
    query = {name: spell(value) for name, value in options.items()}
    if names := ",".join(map(name_for, house_rules)):
        query["house_rules"] = names
    start = f"/{deal}" if deal else f"/saved-{saved}" if saved else ""
    return f"/play/{quote(name_for(game))}{start}?{urlencode(query, safe=',')}".removesuffix("?")


def spell(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
