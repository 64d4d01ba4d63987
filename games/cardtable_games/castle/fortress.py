"""Fortress: ten open columns, built up or down in suit.

The rules are those of PySolFC.
"""

from cardtable import SAME_SUIT, About, Amend, Declarations, Shift, hookimpl, neighbour

cardtable_about = About("Fortress")
cardtable_extends = "streets-and-alleys"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", at=(3, 0)), Amend("tableau", count=10)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("build", onto=neighbour() & SAME_SUIT),
        Shift("take-back", "foundation", like="build"),
    ]
