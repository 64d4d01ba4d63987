"""Six by Six: Thirty-Six with runs in suit, and a stock that deals to the first column.

The rules are those of PySolFC.
"""

from cardtable import DOWN, SAME_SUIT, About, Amend, Declarations, Drop, Goal, all_empty, hookimpl

cardtable_about = About("Six by Six")
cardtable_extends = "thirty-six"


@hookimpl
def cardtable_options() -> Declarations:
    return [Drop("draw"), Drop("redeals")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Drop("waste")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", source="tableau"),
        Amend("build", source="tableau", runs=DOWN & SAME_SUIT),
        Amend("draw", to="t1"),
        Drop("redeal"),
        Drop("waste-played"),
        Goal(all_empty("tableau stock")),
    ]
