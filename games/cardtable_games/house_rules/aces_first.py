"""Aces first: no other move may be made while an ace can go home."""

from cardtable import ACE, ByRole, Declarations, Move, Position, Require, hookimpl


def sends_ace_home(position: Position, move: Move) -> bool:
    if move.kind != "shift" or position.pile(move.source).role == "foundation":
        return False
    return position.pile(move.target).role == "foundation" and ACE(
        position[move.source][-move.size]
    )


@hookimpl
def cardtable_rules() -> Declarations:
    return [Require(ByRole("found"))]  # changes nothing, but refuses a game that has no such rule


@hookimpl
def cardtable_check_move(position: Position, move: Move) -> str | None:
    if sends_ace_home(position, move):
        return None
    waiting = any(sends_ace_home(position, other) for other in position.rule_moves())
    return "an ace can go home, and must go first" if waiting else None
