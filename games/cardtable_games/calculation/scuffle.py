"""Scuffle: Auld Lang Syne with two shuffled redeals.

The rules are those of PySolFC.
"""

from cardtable import About, Deal, Declarations, all_empty, deal_cards, gather, hookimpl, worded

cardtable_about = About("Scuffle")
cardtable_extends = "auld-lang-syne"


@hookimpl
def cardtable_rules() -> Declarations:
    again = worded(
        "the columns are shuffled into a new stock, and a card is dealt to each",
        gather("tableau", shuffle=True),
        deal_cards("tableau"),
    )
    return [Deal("redeal", again, limit=2, when=all_empty("stock"))]
