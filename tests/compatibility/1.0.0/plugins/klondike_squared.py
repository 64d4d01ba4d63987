"""Klondike with squared columns, from which no run can be lifted."""

from cardtable import Amend, hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_layout():
    return [Amend("tableau", fan=None)]
