"""Doublets: build one foundation, on which each card doubles the last.

The order is ace, 2, 4, 8, 3, 6, queen, jack, 9, 5, 10, 7, and round again. Kings never go, and so
block the places that they reach.

The rules are those of PySolFC.
"""

from cardtable import KING, NEVER, REST, About, Declarations, Draw, Goal, Piles, Recycle, Refill
from cardtable import Setup, Shift, all_empty, deal_cards, extract, gather, holding, hookimpl
from cardtable import sequence, worded

cardtable_about = About("Doublets", family="Foundations", aliases="Double or Quits")

HORSESHOE = [(1.5, 2), (1.5, 1), (1.5, 0), (2.5, 0), (3.5, 0), (3.5, 1), (3.5, 2)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(0, 1)),
        Piles("foundation", at=(2.5, 1), deal=1),
        Piles("tableau", 7, at=HORSESHOE, deal=1, limit=1, noun="place"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    double = sequence(1, 2, 4, 8, 3, 6, 12, 11, 9, 5, 10, 7, 1).worded(
        "of twice the rank, less 13 if that is over 13"
    )
    table = "tableau foundation"
    # A card that replaces a king may be another, and there are four.
    replace = [extract(KING, table, to="waste"), deal_cards(table, spaces_only=True)] * 4
    words = "a king that is dealt goes under the stock, and is replaced. One card is then turned"
    return [
        Setup("bury-kings", worded(words, replace, gather("waste"), deal_cards("waste"))),
        Shift("found", "tableau waste", to="foundation", onto=double, empty=NEVER),
        Shift("build", "tableau", to="tableau", onto=NEVER),
        Refill("refill", "waste stock"),
        Draw("draw"),
        Recycle("redeal", limit=2),
        Goal(holding("foundation", 48), all_empty("stock waste")),
    ]
