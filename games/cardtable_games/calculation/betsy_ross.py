"""Betsy Ross: build four foundations by ones, twos, threes and fours, straight from the waste.

The ace, two, three and four in the top row take no cards. Each shows the step of the foundation
beneath it, which ends with a king.

The rules are those of PySolFC.
"""

from cardtable import NEVER, REST, UP, About, Declarations, Draw, Goal, Piles, Recycle, Shift
from cardtable import all_empty, hookimpl, rank, step

cardtable_about = About(
    "Betsy Ross",
    family="Calculation",
    aliases=("Fairest", "Four Kings", "Musical Patience", "Plus Belle", "Quadruple Alliance"),
)


@hookimpl
def cardtable_layout() -> Declarations:
    starts = [rank(n) for n in (1, 2, 3, 4, 2, 4, 6, 8)]
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(0, 1), deal=1),
        Piles("foundation", 8, at=(1.5, 0), across=4, start=starts, limit=12),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    words = (
        "The top card of the waste may go to foundation 5 if it is one rank higher, to 6 if two, "
        "to 7 if three and to 8 if four. Suits do not matter, and the count goes round past the "
        "king."
    )
    return [
        Shift("found", "waste", to="f5", onto=UP, empty=NEVER, wording=words),
        *(
            Shift(f"found-{n}", "waste", like="found", to=to, onto=step(n, wrap=True), wording="")
            for n, to in ((2, "f6"), (3, "f7"), (4, "f8"))
        ),
        Draw("draw"),
        Recycle("redeal", limit=2),
        Goal(all_empty("stock waste")),
    ]
