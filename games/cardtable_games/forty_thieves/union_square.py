"""Union Square: a square of sixteen piles, and foundations that go up and come down again.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, DOWN, KING, MOVED, SAME_SUIT, TARGET, About, Amend, AnyOf, Declarations
from cardtable import Drop, Need, Require, bottom_of, holding, hookimpl, neighbour, relates, stacked
from cardtable import step, top_of

cardtable_about = About("Union Square", aliases="British Square")
cardtable_extends = "forty-thieves"

FIRST, SECOND, TOP = bottom_of(TARGET), bottom_of(TARGET, 2), top_of(TARGET)
SPACE = holding(TARGET, 0)
IN_SUIT = (SPACE | relates(MOVED, SAME_SUIT, FIRST)).worded("a column takes only its own suit")
SETS_STEP = holding(TARGET, 1) & relates(MOVED, neighbour(), TOP)
KEEPS = {n: relates(SECOND, step(n), FIRST) & relates(MOVED, step(n), TOP) for n in range(-12, 13)}
# Play makes only steps of one rank, so the others are tried only for a position that was typed in.
TYPED_IN = holding(TARGET, least=2) & ~relates(SECOND, neighbour(), FIRST)
KEEPS_ANY = Need("the step must be kept", AnyOf(tuple(KEEPS.values())))
KEEPS_STEP = KEEPS[1] | KEEPS[-1] | (TYPED_IN & KEEPS_ANY)
IN_STEP = (SPACE | SETS_STEP | KEEPS_STEP).worded(
    "a column's second card must be one rank up or down, and later ones must go the same way"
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
    onto = (neighbour() | stacked(KING, on=KING)).worded("next in rank (or a king on a king)")
    lower, turned = relates(MOVED, DOWN, TOP), holding(TARGET, least=14)
    in_order = (lower & turned) | (~lower & ~turned)
    new_suit = ~SPACE | ~relates(MOVED, SAME_SUIT, bottom_of("foundation"))
    return [
        Amend("found", onto=onto & SAME_SUIT),
        Require("found", in_order.worded("a foundation rises to its second king, and then falls")),
        Require("found", new_suit.worded("each suit has only one foundation")),
        Amend("build", onto=ANY, when=[IN_SUIT, IN_STEP]),
        Drop("take-back"),
    ]
