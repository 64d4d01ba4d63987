"""Lets a condition read a face-down card."""

from cardtable import Need, Require, hookimpl

cardtable_extends = "klondike"


def uncovers_no_king(board, move):
    left = board[move.source][: -move.size]
    return not left or left[-1].face_up or left[-1].rank != 13


@hookimpl
def cardtable_rules():
    return [Require("build", Need("a king may not be turned up", uncovers_no_king))]
