"""Block Ten: remove pairs that total ten, and pairs of like court cards; the tens stay.

The rules are those of PySolFC.
"""

from cardtable import JACK, KING, QUEEN, SAME_RANK, About, Amend, Declarations, Goal, each_holds
from cardtable import hookimpl, stacked, total

cardtable_about = About("Block Ten")
cardtable_extends = "simple-pairs"

LIKE_COURTS = (SAME_RANK & stacked(JACK | QUEEN | KING)).worded("a court card of the same rank")


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("pair", pair=total(10) | LIKE_COURTS),
        Goal(each_holds("foundation", 48, "every card but the tens must be discarded")),
    ]
