"""Somerset: ten open columns and no reserve, one card at a time.

The rules are those of PySolFC, without its shortcut of moving several cards through spaces.
"""

from cardtable import ACE, DOWN, OTHER_COLOUR, SAME_SUIT, UP, About, Declarations, Goal, Piles
from cardtable import Shift, all_empty, hookimpl

cardtable_about = About("Somerset", family="King Albert")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("foundation", 4, at=(3, 0)),
        Piles("tableau", 10, at=(0, 1), fan="down", deal=(1, 2, 3, 4, 5, 6, 7, 8, 8, 8)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau", to="tableau", onto=DOWN & OTHER_COLOUR),
        Shift("take-back", "foundation", like="build"),
        Goal(all_empty("tableau")),
    ]
