"""Seven Devils: a hard Double Klondike, with seven cards that may go only home.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, About, Amend, Declarations, Goal, Piles, all_empty, hookimpl

cardtable_about = About("Seven Devils")
cardtable_extends = "double-klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=0)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("stock", at=(0, 1)),
        Amend("waste", at=(0, 2)),
        Amend("foundation", at=(0.75, 0)),
        Amend("tableau", count=7, at=(1.75, 2), deal=range(1, 8)),
        Piles("reserve", 7, at=(1.75, 1), deal=1, noun="devil"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", source="tableau waste reserve"),
        Amend("build", empty=ANY, runs=False),
        Goal(all_empty("tableau reserve stock waste")),
    ]
