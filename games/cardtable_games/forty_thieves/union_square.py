"""Union Square: a square of sixteen piles, and foundations that go up and come down again.

Each suit has one foundation, which runs from ace to king and then from king to ace.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, DOWN, KING, MOVED, NEVER, SAME_SUIT, TARGET, UP, About, Amend, AnyOf
from cardtable import Declarations, Drop, Need, Shift, bottom_of, holding, hookimpl, neighbour
from cardtable import relates, stacked, step, top_of

cardtable_about = About("Union Square", aliases="British Square")
cardtable_extends = "forty-thieves"

FIRST, SECOND, TOP = bottom_of(TARGET), bottom_of(TARGET, 2), top_of(TARGET)
SPACE = holding(TARGET, 0)
IN_SUIT = SPACE | relates(MOVED, SAME_SUIT, FIRST)
SETS_STEP = holding(TARGET, 1) & relates(MOVED, neighbour(), TOP)
# Play makes only steps of one rank, but a position that is typed in may have any.
KEEPS_STEP = [
    relates(SECOND, step(n), FIRST) & relates(MOVED, step(n), TOP) for n in range(-12, 13)
]
IN_STEP = Need(
    "a column's second card must be one rank up or down, and later ones must go the same way",
    AnyOf((SPACE, SETS_STEP, *KEEPS_STEP)),
)


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("waste", at=(0, 1.5)),
        Amend("foundation", count=4, at=(6, 0), across=1, spacing=(1, 1.5), counted=True),
        Amend("tableau", count=16, at=(1.5, 0), across=4, spacing=(1, 1.5), deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    up = (UP | stacked(KING, on=KING)).worded("one rank higher (or a king on a king)")
    rising = holding(TARGET, most=13).worded("after its second king, a foundation only falls")
    falling = holding(TARGET, least=14).worded("a foundation falls only after its second king")
    new_suit = ~SPACE | ~relates(MOVED, SAME_SUIT, bottom_of("foundation"))
    return [
        Amend("found", onto=up & SAME_SUIT, when=[rising, new_suit.worded("a suit has only one")]),
        Shift(
            "found-2",
            "tableau waste",
            to="foundation",
            onto=DOWN & SAME_SUIT,
            empty=NEVER,
            when=falling,
        ),
        Amend(
            "build", onto=ANY, when=[IN_SUIT.worded("a column takes only its own suit"), IN_STEP]
        ),
        Drop("take-back"),
    ]
