"""Scorpion Head: Scorpion with four free cells in place of the stock.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Drop, Goal, Piles, Shift, all_empty, hookimpl

cardtable_about = About("Scorpion Head")
cardtable_extends = "scorpion"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Drop("stock"),
        Piles("cell", 4, at=(0, 0), limit=1),
        Amend("foundation", at=(4.5, 0)),
        Amend("tableau", at=(0.75, 1), deal=[8] * 3 + [7] * 4, buried=[0] * 3 + [4] * 4),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("build", source="tableau cell"),
        Shift("park", "tableau", to="cell"),
        Drop("draw"),
        Goal(all_empty("tableau cell")),
    ]
