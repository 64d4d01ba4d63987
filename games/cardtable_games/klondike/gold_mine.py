"""Gold Mine: Klondike with nothing dealt to the columns, and one pass in threes.

The rules are those of PySolFC, except that the first cards are not turned for you.
"""

from cardtable import ANY, About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Gold Mine")
cardtable_extends = "klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("draw", default=3), Amend("redeals", default=0), Drop("scoring")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=0)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=ANY), Drop("turned-up")]
