"""Fly: Frog with all eight aces on the foundations from the start.

The rules are those of PySolFC.
"""

from cardtable import NEVER, About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Fly")
cardtable_extends = "frog"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", start="AC AC AS AS AH AH AD AD")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Drop("aces-home"), Amend("found", empty=NEVER)]
