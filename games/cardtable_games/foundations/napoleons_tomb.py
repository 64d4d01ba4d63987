"""Napoleon's Tomb: build down from the sixes in the middle, and up from a seven in each corner.

The rules are those of PySolFC.
"""

from cardtable import NEVER, REST, UP, About, Declarations, Draw, Goal, Piles, Shift, all_empty
from cardtable import hookimpl, rank, sequence

cardtable_about = About("Napoleon's Tomb", family="Foundations")

TOMB_AND_CORNERS = [(2.5, 1), (1.5, 0), (3.5, 0), (1.5, 2), (3.5, 2)]
SIDES = [(2.5, 0), (1.5, 1), (3.5, 1), (2.5, 2)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(0, 1), deal=1),
        Piles("foundation", 5, at=TOMB_AND_CORNERS),
        Piles("tableau", 4, at=SIDES, limit=1, noun="place"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    down = sequence(6, 5, 4, 3, 2, 1, 6).worded("one rank lower (a six goes on an ace)")
    return [
        Shift("found", "tableau waste", to="f1", onto=down, empty=rank(6)),
        Shift("found-2", "tableau waste", to="f2..f5", onto=UP, empty=rank(7)),
        Shift("build", "waste", to="tableau", onto=NEVER),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
