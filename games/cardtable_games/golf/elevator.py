"""Elevator: Golf over one pyramid of hidden cards.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl, overlapping

cardtable_about = About("Elevator", aliases=("Pyramid Golf", "Egyptian Solitaire"))
cardtable_extends = "tri-peaks"

PLACES = [(3 - row / 2 + n, row / 2) for row in range(7) for n in range(row + 1)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("tableau", at=PLACES, covered_by=overlapping(PLACES), noun="pyramid place"),
        Amend("stock", at=(0, 0)),
        Amend("foundation", at=(1, 0)),
    ]
