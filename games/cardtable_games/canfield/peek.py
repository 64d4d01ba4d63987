"""Peek: Osmosis with the reserves face up.

The top row's first card sets the base rank. Nothing is built.

The rules are those of PySolFC, except that the first cards are not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Peek")
cardtable_extends = "osmosis"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("reserve", facing="up")]
