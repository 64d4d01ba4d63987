"""Tri Peaks: Golf over three peaks of hidden cards.

The rules are those of PySolFC's Three Peaks, without its scoring.
"""

from cardtable import About, Amend, Declarations, Piles, hookimpl, overlapping

cardtable_about = About("Tri Peaks", aliases=("Three Peaks", "TriPeaks"))
cardtable_extends = "golf"

ROWS = [(1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [x + 0.5 for x in range(9)], range(10)]
PLACES = [(x, row / 2) for row, across in enumerate(ROWS) for x in across]
COVERS = overlapping(PLACES)


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("wrap", default=True)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles(
            "tableau", 28, at=PLACES, deal=1, limit=1, facing="top", covered_by=COVERS, noun="peak"
        ),
        Amend("stock", at=(4, 2.75)),
        Amend("foundation", at=(5, 2.75)),
    ]
