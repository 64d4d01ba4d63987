"""East Haven: seven columns of three, and a stock that deals to them all.

The rules are those of PySolFC. Some books keep spaces for kings, or want them filled before a deal.
"""

from cardtable import ACE, DOWN, OTHER_COLOUR, REST, SAME_SUIT, UP, About, Declarations, Draw, Goal
from cardtable import Piles, Shift, all_empty, hookimpl

cardtable_about = About("East Haven", family="Klondike", aliases="Easthaven")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("foundation", 4, at=(3, 0)),
        Piles("tableau", 7, at=(0, 1), fan="down", deal=3, facing="top"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau", to="tableau", onto=DOWN & OTHER_COLOUR, runs=True),
        Shift("take-back", "foundation", like="build"),
        Draw("draw", to="tableau"),
        Goal(all_empty("tableau stock")),
    ]
