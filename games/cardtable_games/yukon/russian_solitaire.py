"""Russian Solitaire: Yukon, building in suit.

The rules are those of PySolFC.
"""

from cardtable import DOWN, SAME_SUIT, About, Amend, Declarations, hookimpl

cardtable_about = About("Russian Solitaire")
cardtable_extends = "yukon"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN & SAME_SUIT)]
