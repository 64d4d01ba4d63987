"""Simplicity: twelve piles built in alternate colours, a base rank, and one pass.

The card that is dealt to the first foundation sets the base rank.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import OTHER_COLOUR, About, Amend, Declarations, Shift, hookimpl, step

cardtable_about = About("Simplicity")
cardtable_extends = "four-seasons"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("waste", at=(1, 0)),
        Amend("foundation", at=(2.5, 0), across=4, spacing=(1, 1)),
        Amend("tableau", count=12, at=(0.25, 1), across=6, spacing=(1, 2.5)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("build", onto=step(-1, wrap=True) & OTHER_COLOUR),
        Shift("take-back", "foundation", like="build"),
    ]
