"""Forgets that the ace follows the king on the foundations."""

from cardtable import ANY, Amend, Need, hookimpl

cardtable_extends = "canfield"


def starts_with_base(board, move):
    return bool(board[move.target]) or board.top(move.source).rank == board.var("base")


@hookimpl
def cardtable_rules():
    start = Need("start with the base rank", starts_with_base)
    return [Amend("found", base=None, empty=ANY, when=start)]
