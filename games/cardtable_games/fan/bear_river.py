"""Bear River: fans of at most three, built up or down in suit, with a base rank.

The card that is dealt to the first foundation sets the base rank.

Only the last fan of each row, which is dealt two cards, may be filled once it is empty.

The rules are those of PySolFC.
"""

from cardtable import NEVER, SAME_SUIT, About, Amend, Declarations, Shift, base_rank, hookimpl
from cardtable import neighbour

cardtable_about = About("Bear River")
cardtable_extends = "fan"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(1, 0), deal=(1, 0, 0, 0)),
        Amend("tableau", across=6, spacing=(1, 1.75), deal=(3, 3, 3, 3, 3, 2) * 3, limit=3),
        base_rank(),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", base="base"),
        Amend("build", onto=neighbour(wrap=True) & SAME_SUIT, empty=NEVER),
        Shift("build-2", "tableau foundation", to="t6 t12 t18", onto=NEVER),
    ]
