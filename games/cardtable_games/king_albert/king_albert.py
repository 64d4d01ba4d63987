"""King Albert: nine open columns, a reserve of seven, one card at a time.

The rules are those of PySolFC. Aisleriot deals the columns face down and moves runs.
"""

from cardtable import ACE, DOWN, OTHER_COLOUR, SAME_SUIT, UP, About, Declarations, Goal, Piles
from cardtable import Shift, all_empty, hookimpl

cardtable_about = About("King Albert", family="King Albert", aliases="Idiot's Delight")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("foundation", 4, at=(2.5, 0)),
        Piles("tableau", 9, at=(0, 2), fan="down", deal=range(1, 10)),
        Piles("reserve", 7, at=(1, 1), deal=1, limit=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau reserve", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau reserve", to="tableau", onto=DOWN & OTHER_COLOUR),
        Shift("take-back", "foundation", like="build"),
        Goal(all_empty("tableau reserve")),
    ]
