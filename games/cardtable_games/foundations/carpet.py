"""Carpet: play from a carpet of twenty cards to the aces at its corners.

The rules are those of PySolFC, in which you choose when to fill a gap. Books usually fill it at
once.
"""

from cardtable import ACE, NEVER, REST, SAME_SUIT, UP, About, Declarations, Draw, Goal, Piles, Shift
from cardtable import all_empty, hookimpl

cardtable_about = About("Carpet", family="Foundations")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 1), deal=REST, facing="down"),
        Piles("waste", at=(0, 2), deal=1),
        Piles("foundation", 4, at=(0, 0), across=2, spacing=(6.5, 3), start="AC AS AH AD"),
        Piles("tableau", 20, at=(1.25, 0), across=5, deal=1, limit=1, noun="place"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau waste", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau waste", to="tableau", onto=NEVER),
        Shift("take-back", "foundation", like="build"),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
