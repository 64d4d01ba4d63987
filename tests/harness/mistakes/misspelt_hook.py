"""Writes cardtable_check_moves."""

from cardtable import hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_check_moves(move):
    return "no runs" if move.size > 1 else None
