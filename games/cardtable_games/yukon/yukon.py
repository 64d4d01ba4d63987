"""Yukon: no stock, and any face-up card moves with all that lies on it.

The rules are those of PySolFC.
"""

from cardtable import ACE, ANY, DOWN, KING, OTHER_COLOUR, SAME_SUIT, UP, About, Declarations, Goal
from cardtable import Piles, Shift, all_empty, hookimpl

cardtable_about = About("Yukon", family="Yukon")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("foundation", 4, at=(3, 0)),
        Piles("tableau", 7, at=(0, 1), fan="down", deal=(1, 6, 7, 8, 9, 10, 11), buried=range(7)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau", to="tableau", onto=DOWN & OTHER_COLOUR, empty=KING, runs=ANY),
        Goal(all_empty("tableau")),
    ]
