"""Batsford: Double Klondike with ten columns, one pass, and a place to keep three kings.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import KING, About, Amend, Declarations, Goal, Piles, Shift, all_empty, hookimpl

cardtable_about = About("Batsford")
cardtable_extends = "double-klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=0)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("tableau", count=10, deal=range(1, 11)),
        Piles("reserve", at=(0, 1), fan="down", runs=False, limit=3),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", source="tableau waste reserve"),
        Amend("build", source="tableau waste reserve"),
        Shift("park", "tableau waste foundation", to="reserve", only=KING),
        Goal(all_empty("tableau reserve stock waste")),
    ]
