"""Cover: remove pairs of one suit from four cards, until the stock is used up.

The rules are those of PySolFC.
"""

from cardtable import SAME_SUIT, About, Amend, Declarations, Goal, all_empty, each_holds, hookimpl

cardtable_about = About("Cover")
cardtable_extends = "simple-pairs"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=4, across=2), Amend("foundation", at=(4, 0))]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("pair", pair=SAME_SUIT),
        Goal(all_empty("stock"), each_holds("foundation", 48, "48 cards must be discarded")),
    ]
