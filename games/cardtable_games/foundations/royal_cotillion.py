"""Royal Cotillion: build by twos, from a left wing that runs out and a right wing that refills.

The rules are those of PySolFC.
"""

from cardtable import REST, SAME_SUIT, About, Deck, Declarations, Draw, Goal, Piles, Refill, Shift
from cardtable import all_empty, bound, exactly, hookimpl, rank, step

cardtable_about = About("Royal Cotillion", family="Foundations", aliases="Lords and Ladies")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(1, 3), deal=REST, facing="down"),
        Piles("waste", at=(2, 3), deal=1),
        Piles("foundation", 8, at=(4.25, 0), across=2, limit=13),
        Piles("tableau", 4, at=(0, 0), fan="down", deal=3),
        Piles("reserve", 16, at=(6.5, 0), across=4, deal=1, limit=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    starts = bound("foundation", [exactly(value + s) for s in "CSHD" for value in "A2"]).worded(
        "the rows of foundations are for clubs, spades, hearts and diamonds, "
        "and each has an ace to start its left pile and a two its right"
    )
    onto, free = step(2, wrap=True) & SAME_SUIT, "tableau reserve waste"
    return [
        Shift("found", free, to="foundation", onto=onto, empty=rank(1, 2), when=starts),
        Refill("refill", "waste", to="reserve"),
        Refill("refill-2", "stock", to="waste"),
        Draw("draw"),
        Goal(all_empty("tableau reserve stock waste")),
    ]
