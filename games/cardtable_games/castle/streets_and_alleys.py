"""Streets and Alleys: Beleaguered Castle with the aces dealt among the rest.

The rules are those of PySolFC, without its shortcut of moving several cards through spaces.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Streets and Alleys")
cardtable_extends = "beleaguered-castle"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", start=())]
