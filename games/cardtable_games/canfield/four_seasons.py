"""Four Seasons: a cross of five piles, with a foundation in each corner.

The card that is dealt to the first foundation sets the base rank.

The rules are those of PySolFC, except that the first card is not turned for you. PySolFC also has
it as Royal East.
"""

from cardtable import ACE, REST, SAME_SUIT, UP, About, Declarations, Draw, Goal, Piles, Shift
from cardtable import all_empty, base_rank, hookimpl, step

cardtable_about = About(
    "Four Seasons",
    family="Canfield",
    aliases=("Royal East", "Corner Card", "Cross Currents", "Vanishing Cross"),
)

CROSS = [(2.75, 0), (1.5, 1.75), (2.75, 1.75), (4, 1.75), (2.75, 3.5)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(0, 1.75)),
        Piles("foundation", 4, at=(1.5, 0), across=2, spacing=(2.5, 3.5), deal=(1, 0, 0, 0)),
        Piles("tableau", 5, at=CROSS, fan="down", deal=1),
        base_rank(),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    free = "tableau waste"
    return [
        Shift("found", free, to="foundation", onto=UP & SAME_SUIT, empty=ACE, base="base"),
        Shift("build", free, to="tableau", onto=step(-1, wrap=True)),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
