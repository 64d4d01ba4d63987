"""Take Away: clear four long columns onto six piles, a rank up or down at a time.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Take Away", aliases=("Eliminator", "Strip", "Wolfpack"))
cardtable_extends = "black-hole"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", count=6, at=(0, 0), start=()),
        Amend("tableau", count=4, at=(1, 1), deal=13),
    ]
