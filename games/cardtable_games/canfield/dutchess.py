"""Dutchess: Canfield with four open reserves, from which you choose the base rank.

Until a reserve card has gone home, only reserve cards may move, and there is no deal.

The rules are those of PySolFC.
"""

from cardtable import SAME_SUIT, TARGET, UNLIMITED, About, Amend, Declarations, Drop, Require, Shift
from cardtable import all_empty, holding, hookimpl, same_base, step

cardtable_about = About("Dutchess", aliases=("Duchess", "Glenwood"))
cardtable_extends = "canfield"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("draw", default=1), Amend("redeals", default=1, choices=(UNLIMITED, 0, 1))]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", deal=0),
        Amend("reserve", count=4, at=(1.5, 1), fan="down", runs=False, deal=3, facing="up"),
        Amend("tableau", at=(1.5, 2.75)),
        Drop("base"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    begun = holding("foundation", least=1).worded("a reserve card must go home first")
    reserves_first = (holding(TARGET, least=1) | all_empty("reserve")).worded(
        "a space takes the waste card only when the reserves are empty"
    )
    onto = step(1, wrap=True) & SAME_SUIT
    return [
        Shift("found", "reserve", to="foundation", onto=onto, when=same_base()),
        Shift("found-2", "tableau waste", like="found", when=begun),
        Amend("build", source="reserve", lift="whole"),
        Shift("build-2", "tableau", like="build", when=begun),
        Shift("build-3", "waste", like="build", when=[begun, reserves_first]),
        Require("draw", begun),
        Drop("refill"),
    ]
