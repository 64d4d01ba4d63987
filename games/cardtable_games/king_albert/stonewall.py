"""Stonewall: Flower Garden with every other card hidden, and runs in alternate colours.

The rules are those of PySolFC.
"""

from cardtable import DOWN, OTHER_COLOUR, About, Amend, Declarations, hookimpl

cardtable_about = About("Stonewall")
cardtable_extends = "flower-garden"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", faces="du")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN & OTHER_COLOUR, runs=True)]
