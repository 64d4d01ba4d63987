"""Chessboard: Fortress, with a base rank that you choose by the first card you send home.

The rules are those of PySolFC.
"""

from cardtable import SAME_SUIT, About, Amend, Declarations, Drop, Shift, hookimpl, neighbour
from cardtable import same_base, step

cardtable_about = About("Chessboard")
cardtable_extends = "fortress"


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift(
            "found",
            "tableau",
            to="foundation",
            onto=step(1, wrap=True) & SAME_SUIT,
            when=same_base(),
        ),
        Amend("build", onto=neighbour(wrap=True) & SAME_SUIT),
        Drop("take-back"),
    ]
