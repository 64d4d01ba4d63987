"""Deal last: the stock may not be used while a card can go home."""

from cardtable import Move, Position, hookimpl


@hookimpl
def cardtable_check_move(position: Position, move: Move) -> str | None:
    if move.kind == "deal" and any(other.rule == "found" for other in position.rule_moves()):
        return "a card can go home, so you may not deal"
    return None
