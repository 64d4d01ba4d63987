"""Westhaven: East Haven with ten columns, and no taking back.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Westhaven")
cardtable_extends = "east-haven"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", at=(6, 0)), Amend("tableau", count=10)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Drop("take-back")]
