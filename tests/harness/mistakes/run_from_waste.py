"""Fans the whole waste out, which lets a run leave it."""

from cardtable import Amend, hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_layout():
    return [Amend("waste", shown=None)]
