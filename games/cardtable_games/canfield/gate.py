"""Gate: two rails of four cards hang between two posts, which fill their spaces.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ACE, DOWN, OTHER_COLOUR, REST, SAME_SUIT, UP, About, Declarations, Draw, Goal
from cardtable import Piles, Refill, Shift, all_empty, hookimpl

cardtable_about = About("Gate", family="Canfield")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0)),
        Piles("foundation", 4, at=(3, 0)),
        Piles("reserve", 2, at=[(0, 1), (6, 1)], fan="down", runs=False, deal=5, noun="post"),
        Piles("tableau", 8, at=(1.5, 1), across=4, spacing=(1, 2.5), fan="down", deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    free = "tableau reserve waste"
    return [
        Shift("found", free, to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", free, to="tableau", onto=DOWN & OTHER_COLOUR, runs=True),
        Shift("take-back", "foundation", like="build"),
        Refill("refill", "reserve", longest=True),
        Refill("refill-2", "waste"),
        Draw("draw"),
        Goal(all_empty("tableau reserve stock waste")),
    ]
