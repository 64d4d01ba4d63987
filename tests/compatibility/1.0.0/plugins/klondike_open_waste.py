"""Klondike with a fanned waste, from which runs can be lifted."""

from cardtable import Amend, hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_layout():
    return [Amend("waste", fan="down", shown=None, at=(8, 0))]
