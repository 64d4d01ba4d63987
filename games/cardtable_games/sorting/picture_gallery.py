"""Picture Gallery: build three rows by threes, until they show only kings, queens and jacks.

In suit, the top row is built 4, 7, 10, king, the next 3, 6, 9, queen, and the last 2, 5, 8, jack.

The rules are those of PySolFC.
"""

from cardtable import ACE, NEVER, REST, SAME_SUIT, TARGET, About, Deck, Declarations, Draw, Goal
from cardtable import Piles, Refill, Shift, bottom_of, card_is, each_holds, holding, hookimpl, rank
from cardtable import step

cardtable_about = About("Picture Gallery", family="Sorting", aliases=("Mod-3", "Die Bildgallerie"))

ROWS = {"build": ("t1..t8", 4), "build-2": ("t9..t16", 3), "build-3": ("t17..t24", 2)}


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(8.25, 4.5), deal=REST, facing="down"),
        Piles("foundation", at=(8.25, 0)),
        Piles("tableau", 24, across=8, spacing=(1, 1.5), fan="down", deal=1, limit=4, noun="pile"),
        Piles("reserve", 8, at=(0, 4.5), fan="down", deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    free, onto = "tableau reserve", step(3) & SAME_SUIT
    begun = {
        n: (holding(TARGET, 0) | card_is(bottom_of(TARGET), rank(n))).worded(
            f"a pile in that row takes nothing unless {rank(n)} is at its bottom"
        )
        for n in (2, 3, 4)
    }
    return [
        Shift("found", free, to="foundation", only=ACE),
        *(
            Shift(name, free, to=row, onto=onto, empty=rank(first), when=begun[first])
            for name, (row, first) in ROWS.items()
        ),
        Shift("park", free, to="reserve", onto=NEVER),
        Refill("refill", "stock", to="reserve"),
        Draw("draw", to="reserve"),
        Goal(
            holding("foundation", 8).worded("the eight aces must be on the foundation"),
            each_holds("tableau", 4, "every pile in the three rows must hold four cards"),
        ),
    ]
