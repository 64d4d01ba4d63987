"""Vegas Klondike: Klondike for money, in one pass through the stock.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Vegas Klondike", aliases="Vegas")
cardtable_extends = "klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=0), Amend("scoring", fixed="vegas")]
