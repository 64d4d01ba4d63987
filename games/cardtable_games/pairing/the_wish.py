"""The Wish: Patient Pairs with a piquet pack, in eight piles.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Deck, Declarations, hookimpl

cardtable_about = About("The Wish", aliases="Wish")
cardtable_extends = "patient-pairs"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(ranks=(1, *range(7, 14))),
        Amend("tableau", count=8, across=4),
        Amend("foundation", at=(4.5, 0)),
    ]
