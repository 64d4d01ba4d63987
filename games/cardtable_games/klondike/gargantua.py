"""Gargantua: Double Klondike in two passes.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import UNLIMITED, About, Amend, Declarations, hookimpl

cardtable_about = About("Gargantua", aliases="Jumbo")
cardtable_extends = "double-klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=1, choices=(UNLIMITED, 0, 1))]
