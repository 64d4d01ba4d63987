"""A check of a whole game, a check of one position, and the faults that they report."""

import re
from collections.abc import Callable, Iterable
from typing import Literal

from attrs import frozen

from cardtable import CardtableError, Game, cause, write_moves

from ..game_under_test import GameUnderTest
from ..walks import Start, Visit


@frozen
class Fault:
    message: str
    game: Game | None = None
    """The option set that shows it, if not the one asked for."""
    visit: Visit | None = None
    weight: Literal["failure", "lack", "advice"] = "failure"
    """A lack, such as a missing playthrough, is a failure in strict mode and advice otherwise."""
    start: Start | None = None
    """Where a game that could not be opened was to start."""


class Inapplicable(Exception):
    """The game does not declare what the check is about."""


@frozen
class GameCheck:
    name: str
    run: Callable[[GameUnderTest], Iterable[Fault]]


@frozen
class PositionCheck:
    """Says what is wrong with one position. The harness then finds a short way there."""

    name: str
    run: Callable[[Visit, GameUnderTest], str | None]
    costly: bool = False
    why_not: Callable[[Game, GameUnderTest], str | None] = lambda game, tested: None
    """Why the check does not apply to an option set."""


Check = GameCheck | PositionCheck


def error_text(error: BaseException) -> str:
    """An error in one line. For one that is not ours, with the place where it arose."""
    if isinstance(error, CardtableError):
        return str(error)
    return cause(error)


def spaced(things: Iterable[object]) -> str:
    return write_moves(map(str, things)) or "none"


def lasting_repr(value: object) -> str:
    """The same for each load of a game, because functions are told apart by name alone."""
    return re.sub(r" at 0x\w+", "", repr(value))


def is_ours(declaration: object) -> bool:
    """Whether it is of the vocabulary, and not an author's function or subclass."""
    return type(declaration).__module__.partition(".")[0] == "cardtable"
