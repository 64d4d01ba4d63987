"""Take Away 8: an easier Take Away, with eight foundations.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Take Away 8")
cardtable_extends = "take-away"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", count=8), Amend("tableau", at=(2, 1))]
