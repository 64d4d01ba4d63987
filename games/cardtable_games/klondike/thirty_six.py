"""Thirty-Six: six open columns of six, less their aces, built in any suit in one pass.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ACE, DOWN, About, Amend, Declarations, Drop, Setup, extract, hookimpl

cardtable_about = About("Thirty-Six")
cardtable_extends = "westcliff"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(3, 0)),
        Amend("tableau", count=6, at=(0.5, 1), deal=6, facing="up"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Setup("aces-home", extract(ACE, "tableau", to="foundation")),
        Amend("build", onto=DOWN),
        Drop("turned-up"),
    ]
