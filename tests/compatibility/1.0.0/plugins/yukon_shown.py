"""Yukon showing three cards of a column, so that cards move singly."""

from cardtable import Amend, hookimpl

cardtable_extends = "yukon"


@hookimpl
def cardtable_layout():
    return [Amend("tableau", shown=3)]
