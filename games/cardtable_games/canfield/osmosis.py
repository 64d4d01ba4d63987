"""Osmosis: each suit has a row, and a rank seeps down from one row to the next.

The top row's first card sets the base rank. Nothing is built.

The rules are those of PySolFC, except that the first cards are not turned for you.
"""

from cardtable import ACE, MOVED, REST, SAME_RANK, SAME_SUIT, About, Declarations, Draw, Goal, Piles
from cardtable import Recycle, Shift, all_empty, base_rank, card_in, hookimpl, relates

cardtable_about = About("Osmosis", family="Canfield", aliases="Treasure Trove")

ROWS = (
    "The top card of a reserve or the waste may go to a row. The top row takes its suit in any "
    "order. Each row below starts with a card of the base rank, once the row above is started, "
    "and then takes a card of its own suit whose rank is in the row above."
)
SEEPS = {
    n: relates(MOVED, SAME_RANK, card_in(f"f{n - 1}")).worded("its rank must be in the row above")
    for n in (2, 3, 4)
}


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("reserve", 4, across=1, fan="right", runs=False, deal=4, facing="top"),
        Piles("foundation", 4, at=(2.5, 0), across=1, fan="right", deal=(1, 0, 0, 0), noun="row"),
        Piles("stock", at=(0, 4), deal=REST, facing="down"),
        Piles("waste", at=(2.5, 4), fan="right", shown=3),
        base_rank(),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    free = "reserve waste"
    return [
        Shift("found", free, to="f1", onto=SAME_SUIT, empty=ACE, base="base", wording=ROWS),
        *(
            Shift(f"found-{n}", free, to=f"f{n}", like="found", when=seeps, wording="")
            for n, seeps in SEEPS.items()
        ),
        Draw("draw", size=3),
        Recycle("redeal"),
        Goal(all_empty("reserve stock waste")),
    ]
