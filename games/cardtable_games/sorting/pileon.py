"""PileOn: sort thirteen fans of four into their ranks, with two spaces to work in.

The rules are those of PySolFC.
"""

from cardtable import SAME_RANK, SOURCE, About, Declarations, Goal, Piles, Shift, hookimpl, in_runs

cardtable_about = About(
    "PileOn", family="Sorting", aliases=("Fifteen Puzzle", "Fan Fifteen", "Beeswax")
)


@hookimpl
def cardtable_layout() -> Declarations:
    deal = [4] * 13 + [0, 0]
    return [
        Piles(
            "tableau", 15, across=4, spacing=(2.25, 1), fan="right", deal=deal, limit=4, noun="fan"
        )
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    loose = (~in_runs(SOURCE, SAME_RANK, 4)).worded("a fan of four of a rank never moves again")
    return [
        Shift("build", "tableau", to="tableau", onto=SAME_RANK, runs=True, when=loose),
        Goal(in_runs("tableau", SAME_RANK, 4).worded("every fan in use must be four of a rank")),
    ]
