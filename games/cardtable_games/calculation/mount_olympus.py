"""Mount Olympus: build by twos, so that the odd ranks end in kings and the even in queens.

The rules are those of PySolFC.
"""

from cardtable import NEVER, REST, SAME_SUIT, About, Deck, Declarations, Draw, Goal, Piles, Refill
from cardtable import Shift, all_empty, hookimpl, step

cardtable_about = About("Mount Olympus", family="Calculation")


@hookimpl
def cardtable_layout() -> Declarations:
    starts = " ".join(value + letter for value in "A2" for letter in "CCSSHHDD")
    return [
        Deck(packs=2),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("foundation", 16, at=(1, 0), across=8, start=starts),
        Piles("tableau", 9, at=(0, 2), fan="down", deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau", to="foundation", onto=step(2) & SAME_SUIT, empty=NEVER),
        Shift("build", "tableau", to="tableau", onto=step(-2) & SAME_SUIT, runs=True),
        Refill("refill", "stock"),
        Draw("draw", to="tableau"),
        Goal(all_empty("tableau stock")),
    ]
