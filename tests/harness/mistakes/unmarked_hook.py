"""Forgets @hookimpl on the veto."""

cardtable_extends = "klondike"


def cardtable_check_move(move):
    return "no runs" if move.size > 1 else None
