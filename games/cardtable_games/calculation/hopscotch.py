"""Hopscotch: Calculation, begun with the ace, two, three and four of clubs.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Hopscotch")
cardtable_extends = "calculation"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", start="AC 2C 3C 4C")]
