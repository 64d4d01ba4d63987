"""Reading rows. Each value is checked here, so that a damaged one costs only its own row."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from .game_reference import GameReference
from .schema import ADDED_COLUMNS

Row = Mapping[str, Any]
_Check = Callable[[Any], bool]

_LATEST_TIME = 2**34
"""In Unix seconds, about the year 2500. Every platform can show a date up to then."""


def _is(*types: type) -> _Check:
    return lambda value: type(value) in types


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < _LATEST_TIME


def _is_count(value: object) -> bool:
    return isinstance(value, int) and _is_amount(value)


def _is_flag(value: object) -> bool:
    return value in (0, 1)


def _or_null(check: _Check) -> _Check:
    return lambda value: value is None or check(value)


def _list_of(check: _Check) -> _Check:
    return lambda value: isinstance(value, list) and all(map(check, value))


def _is_options(value: object) -> bool:
    return isinstance(value, dict) and all(map(_is(bool, int, str), value.values()))


_JSON_COLUMNS = ("options", "house_rules", "files", "seats")
_CHECKS: dict[str, _Check] = {
    **dict.fromkeys(("id", "save_id", "game_id", "game", "opening", "move"), _is(str)),
    **dict.fromkeys(("rules", "title"), _or_null(_is(str))),
    **dict.fromkeys(("house_rules", "files"), _list_of(_is(str))),
    **dict.fromkeys(("timed", "lowest_best", "played", "autoplay", "finished"), _is_flag),
    **dict.fromkeys(("stuck", "automatic", "by_solver"), _is_flag),
    **dict.fromkeys(("hints", "undos", "revision", "standing", "number"), _is_count),
    **dict.fromkeys(("seconds", "updated"), _is_amount),
    **dict.fromkeys(("decided", "seconds_to_win"), _or_null(_is_amount)),
    "options": _is_options,
    "seats": lambda seats: _list_of(_is_count)(seats) and bool(seats),
    "deal": _or_null(_is(int, str)),
    "outcome": lambda outcome: outcome in (None, "won", "lost"),
    "score": _or_null(_is(int)),
}


def checked(stored: sqlite3.Row) -> Row | None:
    """The row with its JSON parsed, or None if it is damaged."""
    row = dict(stored)
    added = ("by_solver",) if "move" in row else ("title", "files", "seats", "stuck")
    row = {column: ADDED_COLUMNS[column] for column in added} | row
    try:
        row |= {column: json.loads(row[column]) for column in _JSON_COLUMNS if column in row}
    except (TypeError, ValueError, RecursionError):
        return None
    return row if all(_CHECKS[key](row[key]) for key in row.keys() & _CHECKS) else None


def undamaged(stored: Iterable[sqlite3.Row], on_damage: Callable[[], None]) -> list[Row]:
    """The rows that pass their checks. `on_damage` is called if any does not."""
    rows = list(map(checked, stored))
    if None in rows:
        on_damage()
    return [row for row in rows if row is not None]


def reference_in(row: Row) -> GameReference:
    house_rules, files = tuple(row["house_rules"]), tuple(row["files"])
    return GameReference(
        row["game"], row["options"], house_rules, row["rules"], row["title"], files
    )
