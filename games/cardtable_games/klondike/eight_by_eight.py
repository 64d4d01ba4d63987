"""8 x 8: Double Klondike with eight open columns of eight, and spaces for any card.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("8 x 8", aliases="Eight by Eight")
cardtable_extends = "double-klondike"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=8, at=(1.5, 1), deal=8, facing="up")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=ANY), Drop("turned-up")]
