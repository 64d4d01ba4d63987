"""The work on one deal, which may be done in another process or on another machine."""

import pickle
from collections import Counter
from functools import lru_cache

from attrs import evolve, frozen

from cardtable import Game, Move, Position, Table
from cardtable_workers import DeadlineExceeded, watchdog

from ..grades import difficulty
from ..hints import suggest
from ..result import SolverError
from ..solving import solve
from .fingerprint import fingerprint
from .row import UNGRADED, Graded, Plan, Played, Row, Solved

OVERRUN_SECONDS = 5
"""A search that slow hooks keep this far past its limit is stopped, and its deal is unknown."""
GRADING_SECONDS = 30
MOST_HINTS = 2000
MOST_REPEATS = 10
"""A player who is told so often to make one move in one position gives up."""


@frozen
class Task:
    """Call it with a deal's row, to have the rest of the row filled in. It can be pickled."""

    game: Game | bytes
    """Pickled if it is to travel, so that a worker loads it once and not for every deal."""
    rules: str
    plan: Plan
    memory: int

    def __call__(self, row: Row) -> Row:
        with watchdog():
            game = _unpickled(self.game, self.rules) if isinstance(self.game, bytes) else self.game
            opening = game.deal(row.deal)
            row = evolve(row, solved=row.solved or self._solve(opening))
            is_lost = row.verdict == "unwinnable"
            if self.plan.plays and not row.played:
                limit_ms = self.plan.hint_limit_ms
                played = Played(limit_ms, 0, "lost") if is_lost else follow_hints(opening, limit_ms)
                row = evolve(row, played=played)
            if is_lost and (self.plan.grades or row.graded):
                row = evolve(row, graded=Graded(0, UNGRADED))
            elif self.plan.grades and not row.graded:
                found = difficulty(opening, GRADING_SECONDS)
                row = evolve(row, graded=Graded(found.wins, found.grade or UNGRADED))
        return row

    def _solve(self, opening: Position) -> Solved:
        limit_ms, seconds = self.plan.limit_ms, self.plan.limit_ms / 1000
        try:
            with watchdog(deadline=seconds + OVERRUN_SECONDS):
                result = solve(opening, seconds, memory=self.memory, shorten=False)
        except DeadlineExceeded:
            return Solved("unknown", limit_ms + OVERRUN_SECONDS * 1000, limit_ms, 0, "python")
        ms = round(result.seconds * 1000)
        return Solved(result.verdict, ms, limit_ms, result.nodes, result.engine)


def follow_hints(opening: Position, limit_ms: int) -> Played:
    """Play each hint, from the player's view alone and with no undo, until there is none."""
    table, made = Table(opening), Counter[tuple[Position, Move]]()
    while not table.position.is_won and len(table.history) < MOST_HINTS:
        if (move := suggest(table.view(), limit_ms / 1000)) is None:
            break
        made[table.position, move] += 1
        if made[table.position, move] > MOST_REPEATS:
            break
        table.play(move)
    return Played(limit_ms, len(table.history), "won" if table.position.is_won else "lost")


@lru_cache(maxsize=8)
def _unpickled(pickled: bytes, rules: str) -> Game:
    game: Game = pickle.loads(pickled)
    if fingerprint(game) != rules:
        raise SolverError(
            f"a worker has other rules for {game.name}: its file was edited during the survey, "
            "or differs on that machine"
        )
    return game
