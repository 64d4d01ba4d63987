"""Whitehead: Klondike with open columns, built in colour and moved in suit.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, DOWN, SAME_COLOUR, SAME_SUIT, About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Whitehead")
cardtable_extends = "klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=0), Drop("scoring")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", facing="up")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("build", onto=DOWN & SAME_COLOUR, runs=DOWN & SAME_SUIT, empty=ANY),
        Drop("turned-up"),
    ]
