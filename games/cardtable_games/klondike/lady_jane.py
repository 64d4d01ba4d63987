"""Lady Jane: two decks in ten open columns, built in any suit but moved in suit.

The rules are those of PySolFC, except that the first cards are not turned for you.
"""

from cardtable import ANY, DOWN, SAME_SUIT, UNLIMITED, About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Lady Jane")
cardtable_extends = "double-klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("draw", default=3), Amend("redeals", default=1, choices=(UNLIMITED, 0, 1))]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=10, deal=range(1, 11), facing="up")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN, runs=DOWN & SAME_SUIT, empty=ANY), Drop("turned-up")]
