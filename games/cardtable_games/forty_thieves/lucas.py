"""Lucas: Josephine with thirteen columns.

The rules are those of PySolFC, except that the first card is not turned for you. Many books start
with the aces home, deal columns of three, and move cards singly.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Lucas")
cardtable_extends = "josephine"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", at=(5, 0)), Amend("tableau", count=13, at=(0, 1))]
