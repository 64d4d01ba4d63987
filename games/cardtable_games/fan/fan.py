"""Fan: eighteen fans of three, built in suit, with spaces for kings.

The rules are those of PySolFC.
"""

from cardtable import ACE, DOWN, KING, SAME_SUIT, UP, About, Declarations, Goal, Piles, Shift
from cardtable import all_empty, hookimpl

cardtable_about = About("Fan", family="Fan", aliases="The Fan")


@hookimpl
def cardtable_layout() -> Declarations:
    sizes = [3] * 17 + [1]
    return [
        Piles("foundation", 4, at=(2.5, 0)),
        Piles("tableau", 18, at=(0, 1), across=9, spacing=(1, 2.75), fan="down", deal=sizes),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau", to="tableau", onto=DOWN & SAME_SUIT, empty=KING),
        Shift("take-back", "foundation", like="build"),
        Goal(all_empty("tableau")),
    ]
