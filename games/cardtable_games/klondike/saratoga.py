"""Saratoga: Klondike in threes, with the columns face up.

The rules are those of PySolFC, except that the first cards are not turned for you.
"""

from cardtable import About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Saratoga", aliases="Thoughtful")
cardtable_extends = "klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("draw", default=3), Drop("scoring")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", facing="up")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Drop("turned-up")]
