"""A short name for one exact set of rules, so that verdicts of different rules are never mixed.

Survey files store it, so it must stay the same across platforms, Pythons and releases.
"""

import ast
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

import attrs

from cardtable import Game

PROBED_DEALS = 3
PROBED_MOVES = 40


def fingerprint(game: Game) -> str:
    parts = [
        game.name,
        sorted(game.options.items()),
        [list(_code(file)) for file in game.files],
        _settings(game.source) if attrs.has(type(game.source)) else None,
        list(_play(game)),
    ]
    digest = hashlib.sha256(json.dumps(parts, default=repr, sort_keys=True).encode()).hexdigest()
    return f"r{digest[:15]}"  # the letter keeps a spreadsheet from reading it as a number


def _code(file: Path) -> Iterator[object]:
    """What a module says, less its layout, comments and docstrings."""
    try:
        waiting: list[object] = [ast.parse(file.read_bytes())]
    except (OSError, SyntaxError, ValueError):  # zipped or compiled: its play must speak for it
        return
    while waiting:
        match node := waiting.pop():
            case ast.Expr(value=ast.Constant()):
                pass
            case ast.AST():
                yield type(node).__name__
                waiting += [value for _, value in ast.iter_fields(node) if value not in (None, [])]
            case list():
                yield "end"
                waiting += ["start", *node]
            case _:
                yield node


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
