"""Scotch Patience: fans built in any suit, and foundations that rise in alternate colours.

The rules are those of PySolFC.
"""

from cardtable import DOWN, NEVER, OTHER_COLOUR, UP, About, Amend, Declarations, hookimpl

cardtable_about = About("Scotch Patience")
cardtable_extends = "fan"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("found", onto=UP & OTHER_COLOUR), Amend("build", onto=DOWN, empty=NEVER)]
