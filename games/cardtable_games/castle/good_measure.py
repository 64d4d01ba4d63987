"""Good Measure: Baker's Dozen in ten columns, with two aces home.

The rules are those of PySolFC.
"""

from cardtable import ACE, About, Amend, Declarations, hookimpl

cardtable_about = About("Good Measure")
cardtable_extends = "bakers-dozen"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", at=(3, 0), start=(ACE, ACE)), Amend("tableau", count=10)]
