"""Irmgard: Gypsy with nine columns that are longest in the middle, and spaces for kings.

The rules are those of PySolFC.
"""

from cardtable import KING, About, Amend, Declarations, Draw, Require, holding, hookimpl

cardtable_about = About("Irmgard")
cardtable_extends = "gypsy"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=9, at=(0.25, 1), deal=(1, 2, 3, 4, 5, 4, 3, 2, 1))]


@hookimpl
def cardtable_rules() -> Declarations:
    last = holding("stock", most=7)
    return [
        Amend("build", empty=KING),
        Require("draw", (~last).worded("the stock must hold more than seven cards")),
        Draw("last-draw", to="t2..t8", when=last.worded("that is only for the last seven cards")),
    ]
