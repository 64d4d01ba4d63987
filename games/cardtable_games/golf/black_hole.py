"""Black Hole: feed seventeen fans to the ace of spades, a rank up or down at a time.

The rules are those of PySolFC.
"""

from cardtable import About, Declarations, Goal, Piles, Shift, all_empty, hookimpl, neighbour

cardtable_about = About("Black Hole", family="Golf")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("foundation", at=(4, 0), start="AS"),
        Piles("tableau", 17, at=(0, 1), across=9, spacing=(1, 1.75), fan="down", deal=3),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau", to="foundation", onto=neighbour(wrap=True)),
        Goal(all_empty("tableau")),
    ]
