"""Rainbow: Canfield, building in any suit, in one pass of single cards.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl, step

cardtable_about = About("Rainbow")
cardtable_extends = "canfield"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("draw", default=1), Amend("redeals", default=0)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=step(-1, wrap=True))]
