"""A short name for one exact set of rules, so that verdicts of different rules are never mixed.

Survey files store it, so it must stay the same across platforms, Pythons and releases.

Another package's module is hashed by its code. A built-in one by its `RULES_VERSION`, which is 1
unless it sets another, so that it can be tidied. Release 1.0.0 hashed the built-in code too:
`sources-1.0.0.json` keeps that code, to stand for version 1. It is never run or edited.
"""

import ast
import hashlib
import json
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import attrs

from cardtable import Game

from .syntax import Fields, flatten, portable_fields

PROBED_DEALS = 3
PROBED_MOVES = 40


def fingerprint(game: Game) -> str:
    return _digest(game, portable_fields)


def former_fingerprint(game: Game) -> str:
    """What release 1.0.0 called these rules under this Python. It differs from 3.15 on."""
    return _digest(game, ast.iter_fields)


def _digest(game: Game, fields: Fields) -> str:
    parts = [
        game.name,
        sorted(game.options.items()),
        [_module(file, fields) for file in game.files],
        _settings(game.source) if attrs.has(type(game.source)) else None,
        list(_play(game)),
    ]
    digest = hashlib.sha256(json.dumps(parts, default=repr, sort_keys=True).encode()).hexdigest()
    return f"r{digest[:15]}"  # the letter keeps a spreadsheet from reading it as a number


def _module(file: Path, fields: Fields) -> list[object]:
    try:
        tree = ast.parse(file.read_bytes())
    except (
        OSError,
        SyntaxError,
        ValueError,
    ):  # zipped or compiled: only the fixed play identifies it
        return []
    if _is_built_in(file):
        version = _rules_version(tree)
        if version != 1 or file.stem not in _first_sources():
            return [file.stem, version]
        tree = ast.parse(_first_sources()[file.stem])
    return list(flatten(tree, fields))


def _is_built_in(file: Path) -> bool:
    """Judged by its path, because another package's game may have a built-in one's name."""
    package = find_spec("cardtable_games")
    folders = (package and package.submodule_search_locations) or ()
    return any(file.resolve().is_relative_to(Path(folder).resolve()) for folder in folders)


def _rules_version(module: ast.Module) -> object:
    for statement in module.body:
        match statement:
            case ast.Assign([ast.Name("RULES_VERSION")], ast.Constant(version)):
                return version
    return 1


@cache
def _first_sources() -> dict[str, str]:
    return dict(json.loads(Path(__file__).with_name("sources-1.0.0.json").read_bytes()))


def _settings(value: object) -> object:
    """A game that is made of data, such as a rules file, less whatever is left at its default."""
    kind = type(value)
    if not attrs.has(kind):
        return value
    given = {field: getattr(value, field.name) for field in attrs.fields(kind) if field.eq}
    return {field.name: _settings(v) for field, v in given.items() if v != field.default}


def _play(game: Game) -> Iterator[object]:
    """Some fixed play, which shows a change in code that the game only imports."""
    for deal in range(1, PROBED_DEALS + 1):
        position = game.deal(deal)
        yield str(position)
        for step in range(PROBED_MOVES):
            if not (moves := sorted(map(str, position.legal_moves()))):
                break
            yield moves
            position = position.play(moves[step * 7919 % len(moves)])
