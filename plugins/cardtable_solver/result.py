"""What a search finds."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from attrs import frozen

from cardtable import CardtableError, Move

Verdict = Literal["winnable", "unwinnable", "unknown"]
Engine = Literal["kernel", "python"]
Limit = Literal["time", "memory", "nodes", "cancel"]
Shorten = bool | Literal["best"]
Line = Sequence[Move | str]


class SolverError(CardtableError):
    """The solver cannot do what was asked."""


@frozen
class Result:
    """The answer to "can this position be won by a player who knows every card?"."""

    verdict: Verdict
    moves: tuple[Move, ...]
    """A way to win, replayed through the rules. Empty unless the verdict is "winnable"."""
    engine: Engine
    reason: str
    """Why that engine ran."""
    nodes: int
    """The positions searched."""
    seconds: float
    limit: Limit | None = None
    """What stopped the search, if the verdict is "unknown"."""


class Finding(NamedTuple):
    """An engine's answer, before its moves are replayed."""

    verdict: Verdict
    line: Line
    nodes: int
