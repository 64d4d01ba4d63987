"""Returns True from the veto, meaning "allowed"."""

from cardtable import hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_check_move(move):
    return move.size == 1
