"""How a line of play counts in the statistics."""

from typing import Literal

from cardtable import Table

Outcome = Literal["won", "lost", "solved", "given up"]
"""Only "won" counts as a win. "solved" is the goal reached with moves of the solver's."""


def outcome_at(table: Table, seat: int, by_solver: bool) -> Outcome | None:
    if seat in table.position.winners:
        return "solved" if by_solver else "won"
    return "lost" if table.position.is_over else None


def comparable_score(table: Table, seat: int) -> int | None:
    """The seat's score, if it can be compared with those of other games."""
    position = table.position
    if table.game.seats > 1:
        return position.scores[seat] if position.is_won else None
    return table.score if position.is_over or table.game.goal.best != "lowest" else None
