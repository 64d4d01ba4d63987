"""Baker's Dozen: thirteen columns of four, kings at the bottom, and no filling of spaces.

The rules are those of PySolFC.
"""

from cardtable import KING, NEVER, About, Amend, Declarations, Setup, Shift, hookimpl, sink

cardtable_about = About("Baker's Dozen")
cardtable_extends = "streets-and-alleys"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", at=(4.5, 0)), Amend("tableau", count=13)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Setup("sink-kings", sink(KING)),
        Amend("build", empty=NEVER),
        Shift("take-back", "foundation", like="build"),
    ]
