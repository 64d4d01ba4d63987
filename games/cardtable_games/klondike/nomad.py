"""Nomad: Gypsy with open columns of four, and one free cell.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Goal, Piles, Shift, all_empty, hookimpl

cardtable_about = About("Nomad")
cardtable_extends = "gypsy"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=4, facing="up"), Piles("cell", at=(0, 1), limit=1)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", source="tableau cell"),
        Amend("build", source="tableau cell"),
        Shift("park", "tableau foundation", to="cell"),
        Goal(all_empty("tableau cell stock")),
    ]
