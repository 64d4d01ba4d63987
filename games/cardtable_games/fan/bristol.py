"""Bristol: eight fans of three and three reserves, with no regard to suit.

The rules are those of PySolFC.
"""

from cardtable import ACE, DOWN, KING, NEVER, REST, UP, About, Declarations, Draw, Goal, Piles
from cardtable import Setup, Shift, all_empty, hookimpl, sink

cardtable_about = About("Bristol", family="Fan")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("foundation", 4, at=(4.25, 0)),
        Piles("tableau", 8, at=(0.125, 1), fan="down", deal=3),
        Piles("reserve", 3, at=(1, 0), deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Setup("sink-kings", sink(KING)),
        Shift("found", "tableau reserve", to="foundation", onto=UP, empty=ACE),
        Shift("build", "tableau reserve", to="tableau", onto=DOWN, empty=NEVER),
        Draw("draw", to="reserve"),
        Goal(all_empty("tableau reserve stock")),
    ]
