"""Thumb and Pouch: Klondike, building on any other suit, in one pass.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, DOWN, SAME_SUIT, About, Amend, Declarations, hookimpl

cardtable_about = About("Thumb and Pouch")
cardtable_extends = "klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=0)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN & ~SAME_SUIT, empty=ANY)]
