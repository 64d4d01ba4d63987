"""Wave Motion: move cards from eight reserves into eight empty columns, building down in suit.

The rules are those of PySolFC, in which the game is won as soon as the columns hold nothing but
whole suits, even if cards are left in the reserves.
"""

from cardtable import DOWN, SAME_SUIT, About, Declarations, Goal, Piles, Shift, holding, hookimpl
from cardtable import in_runs

cardtable_about = About("Wave Motion", family="Sorting")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("reserve", 8, at=(0, 0), fan="down", runs=False, deal=(7, 7, 7, 7, 6, 6, 6, 6)),
        Piles("tableau", 8, at=(0, 2.75), fan="down"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    onto = DOWN & SAME_SUIT
    return [
        Shift("build", "tableau reserve", to="tableau", onto=onto, runs=True),
        Goal(
            holding("tableau", least=1).worded("the columns must not all be empty"),
            in_runs("tableau", onto, 13).worded(
                "every column in use must be a whole suit from king to ace"
            ),
        ),
    ]
