"""Peek: Osmosis with the reserves face up.

Each row but the first takes a card of its suit only once that rank is in the row above.

The rules are those of PySolFC, except that the first cards are not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Peek")
cardtable_extends = "osmosis"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("reserve", facing="up")]
