"""Alaska: Yukon, building up or down in suit.

The rules are those of PySolFC.
"""

from cardtable import SAME_SUIT, About, Amend, Declarations, hookimpl, neighbour

cardtable_about = About("Alaska")
cardtable_extends = "yukon"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=neighbour() & SAME_SUIT)]
