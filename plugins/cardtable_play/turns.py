"""Which moves make up one turn."""

from cardtable import View


def moves_left(view: View) -> int:
    """How many more moves the seat makes in this turn."""
    move = next(iter(view.legal_moves()), None)
    if move is None or move.kind != "play" or view.game.seats == 1:
        return 1
    if view.game.rules[move.rule].ends_turn:
        return 1
    return max(1, (view.pile(move.target).limit or 1) - len(view[move.target]))


def is_mid_turn(view: View) -> bool:
    move = next(iter(view.legal_moves()), None)
    if move is None or move.kind != "play" or view.game.seats == 1:
        return False
    several = (view.pile(move.target).limit or 1) > 1 and not view.game.rules[move.rule].ends_turn
    return several and bool(view[move.target])
