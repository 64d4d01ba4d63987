"""Morehead: Somerset, building on any other suit.

The rules are those of PySolFC.
"""

from cardtable import DOWN, SAME_SUIT, About, Amend, Declarations, hookimpl

cardtable_about = About("Morehead")
cardtable_extends = "somerset"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN & ~SAME_SUIT)]
