"""Storehouse: Canfield, building in suit, with the twos already home.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import SAME_SUIT, About, Amend, Declarations, Drop, hookimpl, step

cardtable_about = About("Storehouse", aliases="Thirteen Up")
cardtable_extends = "canfield"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("draw", default=1), Amend("redeals", default=2)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", deal=0, start="2C 2D 2H 2S"), Drop("base")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("found", base=2), Amend("build", onto=step(-1, wrap=True) & SAME_SUIT)]
