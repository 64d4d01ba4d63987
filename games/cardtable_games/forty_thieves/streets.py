"""Streets: Forty Thieves, building in alternate colours.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import DOWN, OTHER_COLOUR, About, Amend, Declarations, hookimpl

cardtable_about = About("Streets")
cardtable_extends = "forty-thieves"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN & OTHER_COLOUR)]
