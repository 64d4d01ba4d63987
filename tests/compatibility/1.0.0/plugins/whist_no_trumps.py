"""Whist with no card turned up, and no trumps."""

from cardtable import Amend, Drop, hookimpl, take_trick

cardtable_extends = "whist"


@hookimpl
def cardtable_layout():
    return [Amend("seats", names=("A", "B", "C", "D"))]


@hookimpl
def cardtable_rules():
    return [Drop("turn-up"), take_trick()]
