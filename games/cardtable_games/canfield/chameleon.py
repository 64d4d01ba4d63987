"""Chameleon: Rainbow with three columns, and a reserve of twelve.

The card that is dealt to the first foundation sets the base rank.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Chameleon", aliases="Kansas")
cardtable_extends = "rainbow"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("reserve", deal=12), Amend("tableau", count=3, at=(3.5, 1))]
