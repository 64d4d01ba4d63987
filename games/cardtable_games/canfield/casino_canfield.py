"""Casino Canfield: Canfield for money, in one pass of single cards.

The card that is dealt to the first foundation sets the base rank.

The pack costs 52, and each card home pays 5, including the one that is dealt there.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, Points, hookimpl

cardtable_about = About("Casino Canfield", aliases="Reno")
cardtable_extends = "canfield"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("draw", default=1), Amend("redeals", default=0)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Points("stake", -52 + 5), Points("sent-home", 5, to="foundation")]
