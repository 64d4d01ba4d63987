"""Contradance: build the fives down to kings and the sixes up to queens, straight from the waste.

The rules are those of PySolFC.
"""

from cardtable import NEVER, REST, SAME_SUIT, About, Deck, Declarations, Draw, Goal, Piles, Recycle
from cardtable import Shift, all_empty, hookimpl, sequence

cardtable_about = About("Contradance", family="Foundations", aliases="Cotillion")


@hookimpl
def cardtable_layout() -> Declarations:
    starts = " ".join(value + letter for value in "56" for letter in "CCSSHHDD")
    return [
        Deck(packs=2),
        Piles("stock", at=(3, 2.25), deal=REST, facing="down"),
        Piles("waste", at=(4, 2.25), deal=1),
        Piles("foundation", 16, at=(0, 0), across=8, start=starts),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    down, up = sequence(5, 4, 3, 2, 1, 13), sequence(6, 7, 8, 9, 10, 11, 12)
    return [
        Shift("found", "waste", to="f1..f8", onto=SAME_SUIT & down, empty=NEVER),
        Shift("found-2", "waste", to="f9..f16", onto=SAME_SUIT & up, empty=NEVER),
        Draw("draw"),
        Recycle("redeal", limit=1),
        Goal(all_empty("stock waste")),
    ]
