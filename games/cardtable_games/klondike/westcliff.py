"""Westcliff: an easy Klondike with ten columns of three.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Westcliff")
cardtable_extends = "klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=0), Drop("scoring")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", at=(6, 0)), Amend("tableau", count=10, deal=3)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=ANY), Drop("take-back"), Drop("taken-back")]
