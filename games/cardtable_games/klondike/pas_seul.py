"""Pas Seul: Klondike with six columns of one card, and one pass.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Pas Seul")
cardtable_extends = "blind-alleys"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=0)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", start=()), Amend("tableau", deal=1, facing="up")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Drop("turned-up")]
