"""Colorado: store cards on twenty heaps, while the aces are built up and the kings down.

The rules are those of PySolFC.
"""

from cardtable import DOWN, NEVER, REST, SAME_SUIT, UP, About, Deck, Declarations, Draw, Goal, Piles
from cardtable import Refill, Shift, all_empty, hookimpl

cardtable_about = About("Colorado", family="Calculation")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(4, 3.25), deal=REST, facing="down"),
        Piles("waste", at=(5, 3.25), deal=1, limit=1),
        Piles("foundation", 8, at=(1, 0), start="AC AS AH AD KC KS KH KD"),
        Piles("tableau", 20, at=(0, 1.125), across=10, deal=1, noun="heap"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau waste", to="f1..f4", onto=UP & SAME_SUIT, empty=NEVER),
        Shift("found-2", "tableau waste", to="f5..f8", onto=DOWN & SAME_SUIT, empty=NEVER),
        Shift("build", "waste", to="tableau"),
        Refill("refill", "waste"),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
