"""Pluto: Deuces with twelve columns, and the twos left in the pack.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Pluto", aliases="Square")
cardtable_extends = "deuces"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", at=(4, 0), start=()), Amend("tableau", count=12, at=(0, 1))]
