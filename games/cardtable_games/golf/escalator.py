"""Escalator: Elevator with the pyramid face up.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Escalator")
cardtable_extends = "elevator"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", facing="up")]
