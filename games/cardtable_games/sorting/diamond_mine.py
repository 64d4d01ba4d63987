"""Diamond Mine: dig out the diamonds in order, and sort the other suits where they lie.

Any diamond may start the foundation.

The rules are those of PySolFC.
"""

from cardtable import DOWN, MOVED, SAME_SUIT, TARGET, About, Declarations, Goal, Piles, Shift
from cardtable import card_is, holding, hookimpl, in_runs, step, suit, top_of

cardtable_about = About("Diamond Mine", family="Sorting")

DIAMOND = suit("D")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("foundation", at=(6, 0)),
        Piles("tableau", 13, at=(0, 1), fan="down", deal=4, buried=3),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    clear = [
        card_is(MOVED, ~DIAMOND).worded("no diamond, or run led by one, may move to a column"),
        (~card_is(top_of(TARGET), DIAMOND)).worded("nothing may be built on a diamond"),
    ]
    suits = in_runs("tableau", DOWN & SAME_SUIT, 13)
    return [
        Shift("found", "tableau", to="foundation", onto=step(1, wrap=True), only=DIAMOND),
        Shift("build", "tableau", to="tableau", onto=DOWN, runs=True, when=clear),
        Goal(
            holding("foundation", 13).worded("all 13 diamonds must be on the foundation"),
            suits.worded("each other suit must be a column from king to ace"),
        ),
    ]
