"""Beleaguered Castle: eight open columns built in any suit, with the aces home.

The rules are those of PySolFC, without its shortcut of moving several cards through spaces.
"""

from cardtable import ACE, DOWN, REST, SAME_SUIT, UP, About, Declarations, Goal, Piles, Shift
from cardtable import all_empty, hookimpl

cardtable_about = About(
    "Beleaguered Castle", family="Castle", aliases=("Laying Siege", "Sham Battle")
)


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("foundation", 4, at=(2, 0), start="AC AD AH AS"),
        Piles("tableau", 8, at=(0, 1), fan="down", deal=REST),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau", to="tableau", onto=DOWN),
        Goal(all_empty("tableau")),
    ]
