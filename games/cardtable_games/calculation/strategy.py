"""Strategy: place the whole pack in eight heaps, and only then play them to the foundations.

The rules are those of PySolFC.
"""

from cardtable import NEVER, REST, SAME_SUIT, UP, About, Declarations, Goal, Piles, Shift, all_empty
from cardtable import hookimpl

cardtable_about = About("Strategy", family="Calculation")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="top", counted=True),
        Piles("foundation", 4, at=(4, 0), start="AC AS AH AD"),
        Piles("tableau", 8, at=(0, 1), fan="down"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    placed = all_empty("stock", "no card may go home until the stock is empty")
    return [
        Shift("found", "tableau", to="foundation", onto=UP & SAME_SUIT, empty=NEVER, when=placed),
        Shift("build", "stock", to="tableau"),
        Goal(all_empty("tableau stock")),
    ]
