"""Downhill: build on any higher card of the suit, but never onto a taller column."""

from cardtable import SAME_SUIT, Amend, Board, Declarations, Move, Need, Relation, Require, hookimpl

cardtable_extends = "slopes.py"

LOWER = Relation("of a lower rank", lambda card, beneath: card.rank < beneath.rank)


def goes_downhill(board: Board, move: Move) -> bool:
    return move.source == "waste" or len(board[move.target]) <= len(board[move.source])


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("build", onto=LOWER & SAME_SUIT),
        Require("build", Need("a card may not move to a taller column", goes_downhill)),
    ]
