"""Rank and File: Number Ten with three rows face down.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Rank and File", aliases="Dress Parade")
cardtable_extends = "number-ten"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", buried=3)]
