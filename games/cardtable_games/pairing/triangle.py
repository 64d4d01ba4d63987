"""Triangle: Pyramid upside down, so that only one card starts free.

An ace counts 1, a jack 11, a queen 12 and a king 13.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl, overlapping

cardtable_about = About("Triangle", family="Pairing", aliases=("Funnel", "Yield"))
cardtable_extends = "pyramid"

PLACES = [(row / 2 + n, row / 2) for row in range(7) for n in range(7 - row)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("tableau", at=PLACES, covered_by=overlapping(PLACES), noun="triangle place"),
        Amend("stock", at=(0, 3)),
        Amend("waste", at=(1, 3)),
        Amend("foundation", at=(6, 3)),
    ]
