"""All in a Row: Black Hole with thirteen columns, starting from any card.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("All in a Row")
cardtable_extends = "black-hole"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(3, 0), start=()),
        Amend("tableau", count=13, across=7, spacing=(1, 2), deal=4),
    ]
