"""Lady Betty: Sir Tommy with six heaps, and foundations that are built in suit.

The rules are those of PySolFC.
"""

from cardtable import SAME_SUIT, UP, About, Amend, Declarations, hookimpl

cardtable_about = About("Lady Betty")
cardtable_extends = "sir-tommy"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=6, at=(0.5, 1))]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("found", onto=UP & SAME_SUIT)]
