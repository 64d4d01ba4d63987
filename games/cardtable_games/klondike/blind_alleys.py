"""Blind Alleys: Klondike with the aces home, six columns of three, and two passes.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, UNLIMITED, About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Blind Alleys")
cardtable_extends = "klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=1, choices=(UNLIMITED, 0, 1)), Drop("scoring")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", start="AC AD AH AS"),
        Amend("tableau", count=6, at=(0.5, 1), deal=3),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=ANY)]
