"""Trefoil: La Belle Lucie with the aces home, and sixteen fans.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Require, hookimpl, leaving

cardtable_about = About("Trefoil")
cardtable_extends = "la-belle-lucie"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(2, 0), start="AC AD AH AS"),
        Amend("tableau", count=16, across=8, deal=3),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Require("take-back", leaving(1).worded("an ace never comes back"))]
