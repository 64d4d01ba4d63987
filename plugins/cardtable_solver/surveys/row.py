"""What a survey asks about each deal, and what it has learned of one."""

from typing import Literal, NamedTuple

from attrs import evolve, frozen

from ..result import Verdict

LONGEST_HINT_MS = 1000
"""The time limit of a hint in play."""
UNGRADED = "ungraded"


class Solved(NamedTuple):
    """What the solver made of a deal. The fields of this and the next two are a file's columns."""

    verdict: Verdict
    ms: int
    limit_ms: int
    nodes: int
    engine: str


class Played(NamedTuple):
    """How a player who follows the hints did."""

    hint_limit_ms: int
    hint_moves: int
    hint_result: Literal["won", "lost"]


class Graded(NamedTuple):
    simple_wins: int
    difficulty: str
    """A grade, or `UNGRADED`."""


@frozen
class Row:
    """A deal, and the parts of the work on it that are done."""

    deal: int
    solved: Solved | None = None
    played: Played | None = None
    graded: Graded | None = None

    @property
    def verdict(self) -> Verdict:
        return self.solved.verdict if self.solved else "unknown"


@frozen
class Plan:
    """The work to do on each deal."""

    limit_ms: int
    plays: bool = False
    grades: bool = False

    @property
    def hint_limit_ms(self) -> int:
        return min(self.limit_ms, LONGEST_HINT_MS)

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns that it needs in the file, besides the solver's."""
        return Played._fields * self.plays + Graded._fields * self.grades

    def reusable(self, row: Row) -> Row:
        """The row, without the results that this plan has more time to try again."""
        if row.solved and row.verdict == "unknown" and row.solved.limit_ms < self.limit_ms:
            row = evolve(row, solved=None)
        if self.plays and row.played and row.played.hint_limit_ms < self.hint_limit_ms:
            row = evolve(row, played=None)
        return row

    def is_done(self, row: Row) -> bool:
        return bool(
            row.solved and (row.played or not self.plays) and (row.graded or not self.grades)
        )
