"""Ten Across: Scorpion in ten columns of five, with two cells that start full.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Ten Across")
cardtable_extends = "scorpion-head"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("cell", count=2, deal=1),
        Amend("foundation", at=(6, 0)),
        Amend("tableau", count=10, at=(0, 1), deal=5, buried=(0, 1, 2, 3, 4, 4, 3, 2, 1, 0)),
    ]
