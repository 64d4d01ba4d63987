"""Keeps the base rank in a module variable."""

from cardtable import SAME_SUIT, Need, Setup, Shift, hookimpl, step

cardtable_extends = "canfield"

base = 1


def note_base(draft):
    global base
    base = draft["f1"][0].rank


def starts_with_base(board, move):
    return bool(board[move.target]) or board.top(move.source).rank == base


@hookimpl
def cardtable_rules():
    onto, start = step(1, wrap=True) & SAME_SUIT, Need("start with the base rank", starts_with_base)
    return [
        Setup("base", note_base),
        Shift("found", "tableau reserve waste", to="foundation", onto=onto, when=start),
    ]
