"""Baker's Game: FreeCell, building in suit.

The rules are those of PySolFC, except that cards never leave the foundations. Deals are numbered as
in Microsoft's FreeCell.
"""

from cardtable import DOWN, SAME_SUIT, About, Amend, Declarations, hookimpl

cardtable_about = About("Baker's Game")
cardtable_extends = "freecell"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN & SAME_SUIT)]
