"""Auld Lang Syne: deal four cards at a time, and build the aces up in any suit.

The rules are those of PySolFC.
"""

from cardtable import NEVER, REST, UP, About, Declarations, Draw, Goal, Piles, Shift, all_empty
from cardtable import hookimpl

cardtable_about = About("Auld Lang Syne", family="Calculation")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("foundation", 4, at=(1.5, 0), start="AC AS AH AD"),
        Piles("tableau", 4, at=(1.5, 1), fan="down", deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau", to="foundation", onto=UP, empty=NEVER),
        Draw("draw", to="tableau"),
        Goal(all_empty("tableau stock")),
    ]
