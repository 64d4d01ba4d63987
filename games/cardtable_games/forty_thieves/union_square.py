"""Union Square: a square of sixteen piles, and foundations that go up and come down again.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from functools import reduce
from operator import and_, or_

from cardtable import DOWN, KING, MOVED, SAME_SUIT, TARGET, About, Amend, Declarations, Drop
from cardtable import Require, Shift, bottom_of, holding, hookimpl, neighbour, relates, stacked
from cardtable import step, top_of

cardtable_about = About("Union Square", aliases="British Square")
cardtable_extends = "forty-thieves"

FIRST, SECOND, TOP = bottom_of(TARGET), bottom_of(TARGET, 2), top_of(TARGET)
SPACE = holding(TARGET, 0)
IN_SUIT = (SPACE | relates(MOVED, SAME_SUIT, FIRST)).worded("a column takes only its own suit")
KEEPS = {n: relates(SECOND, step(n), FIRST) & relates(MOVED, step(n), TOP) for n in range(-12, 13)}
IN_STEP = (SPACE | holding(TARGET, 1) | KEEPS[1] | KEEPS[-1]).worded(
    "a column must go on the same way as its first two cards"
)

# A position that is typed in may have a column that play cannot make. It repeats whatever its
# first step was. That is slow to test, so it has a rule of its own.
REGULAR = [
    holding(t, most=1)
    | (
        relates(bottom_of(t, 2), neighbour(), bottom_of(t))
        & relates(top_of(t), SAME_SUIT, bottom_of(t))
    )
    for t in (f"t{number}" for number in range(1, 17))
]
ALL_REGULAR = reduce(and_, REGULAR).worded("every column must be regular")
ODD = (~ALL_REGULAR).worded("a column takes its own suit, one rank up or down")
ANY_STEP = reduce(or_, KEEPS.values()).worded("a column must repeat its first step")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("waste", at=(0, 1.5)),
        Amend("foundation", count=4, at=(6, 0), across=1, spacing=(1, 1.5), counted=True),
        Amend("tableau", count=16, at=(1.5, 0), across=4, spacing=(1, 1.5), deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    onto = (neighbour() | stacked(KING, on=KING)).worded("next in rank (or a king on a king)")
    lower, turned = relates(MOVED, DOWN, TOP), holding(TARGET, least=14)
    in_order = (lower & turned) | (~lower & ~turned)
    new_suit = ~SPACE | ~relates(MOVED, SAME_SUIT, bottom_of("foundation"))
    return [
        Amend("found", onto=onto & SAME_SUIT),
        Require("found", in_order.worded("a foundation rises to its second king, and then falls")),
        Require("found", new_suit.worded("each suit has only one foundation")),
        Amend("build", onto=neighbour() & SAME_SUIT, when=[IN_SUIT, IN_STEP]),
        Shift("build-2", "tableau waste", to="tableau", when=[ODD, IN_SUIT, ANY_STEP], wording=""),
        Drop("take-back"),
    ]
