"""What a search finds."""

from typing import Literal, NamedTuple

from attrs import frozen

from cardtable import CardtableError, Move

Verdict = Literal["winnable", "unwinnable", "unknown"]
Engine = Literal["kernel", "python"]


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


class Finding(NamedTuple):
    """An engine's answer, with its moves as text, before they are replayed."""

    verdict: Verdict
    line: list[str]
    nodes: int
