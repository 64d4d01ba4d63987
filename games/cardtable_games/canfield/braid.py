"""Braid: unpick a braid of twenty cards onto foundations that all rise, or all fall.

The card that is dealt to the first foundation sets the base rank. Nothing is built. Places 1 to 4
are the corners, and the rest lie at the sides.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ACE, MOVED, NEVER, REST, SAME_SUIT, TARGET, About, Deck, Declarations, Draw
from cardtable import Goal, Piles, Recycle, Refill, Shift, all_empty, base_rank, bottom_of, holding
from cardtable import hookimpl, neighbour, relates, step, top_of

cardtable_about = About("Braid", family="Canfield", aliases=("Plait", "Pigtail", "Der Zopf"))

CORNERS = [(0.5, 1), (4.5, 1), (0.5, 4), (4.5, 4)]
SIDES = [(x, y) for y in (2, 3) for x in (0, 1, 4, 5)]
FIRST, SECOND, TOP = bottom_of("foundation"), bottom_of("foundation", 2), top_of(TARGET)
HIGHER, LOWER = step(1, wrap=True), step(-1, wrap=True)
RISING = relates(MOVED, HIGHER, TOP) & ~relates(SECOND, LOWER, FIRST)
FALLING = relates(MOVED, LOWER, TOP) & ~relates(SECOND, HIGHER, FIRST)


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(7, 2), deal=REST, facing="down"),
        Piles("waste", at=(7, 3)),
        Piles("foundation", 8, deal=[1] + [0] * 7, limit=13),
        Piles("reserve", at=(2.5, 1), fan="down", runs=False, deal=20, noun="braid"),
        Piles("tableau", 12, at=CORNERS + SIDES, deal=1, limit=1, noun="place"),
        base_rank(),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    one_way = (holding(TARGET, 0) | RISING | FALLING).worded(
        "every foundation must go the same way as the first that was built on"
    )
    free, onto = "tableau reserve waste", neighbour(wrap=True) & SAME_SUIT
    return [
        Shift("found", free, to="foundation", onto=onto, empty=ACE, base="base", when=one_way),
        Shift("fill", "waste", to="tableau", onto=NEVER),
        Shift("fill-corner", "tableau", to="t1..t4", onto=NEVER),
        Refill("refill", "reserve", to="t1..t4"),
        Draw("draw"),
        Recycle("redeal", limit=2),
        Goal(all_empty("tableau reserve stock waste")),
    ]
