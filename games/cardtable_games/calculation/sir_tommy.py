"""Sir Tommy: store each card in one of four heaps, and build up in any suit.

The rules are those of PySolFC's Numerica.
"""

from cardtable import ACE, REST, UP, About, Declarations, Draw, Goal, Piles, Shift, all_empty
from cardtable import hookimpl

cardtable_about = About(
    "Sir Tommy", family="Calculation", aliases=("Numerica", "Old Patience", "Try Again")
)


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0), deal=1, limit=1),
        Piles("foundation", 4, at=(2.5, 0), limit=13),
        Piles("tableau", 4, at=(2.5, 1), fan="down"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau waste", to="foundation", onto=UP, empty=ACE),
        Shift("build", "waste", to="tableau"),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
