"""Flower Garden: six beds built in any suit, and a bouquet of sixteen.

The rules are those of PySolFC.
"""

from cardtable import DOWN, About, Amend, Declarations, hookimpl

cardtable_about = About("Flower Garden", aliases=("The Bouquet", "The Garden"))
cardtable_extends = "king-albert"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(8.25, 0), across=1),
        Amend("tableau", count=6, at=(1, 2), deal=6),
        Amend("reserve", count=16, at=(0, 0), across=8),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN)]
