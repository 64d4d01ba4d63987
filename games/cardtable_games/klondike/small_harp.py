"""Small Harp: Klondike with the longest column first.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Small Harp", aliases="Die kleine Harfe")
cardtable_extends = "klondike"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=range(7, 0, -1))]
