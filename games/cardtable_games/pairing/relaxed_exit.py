"""Relaxed Exit: clear ten open columns by pairs that total eleven, and pairs of court cards.

The rules are those of PySolFC.
"""

from cardtable import JACK, KING, QUEEN, About, Declarations, Goal, Match, Piles, all_empty
from cardtable import hookimpl, stacked, total

cardtable_about = About("Relaxed Exit", family="Pairing")

COURTS = (stacked(JACK, on=JACK) | stacked(QUEEN, on=KING)).worded(
    "a jack with a jack, or a queen with a king"
)


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 10, across=5, spacing=(1, 2.25), fan="down", deal=5),
        Piles("reserve", at=(5.5, 0), fan="down", deal=2),
        Piles("foundation", at=(5.5, 2.25), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Match("pair", "tableau reserve", pair=total(11) | COURTS),
        Goal(all_empty("tableau reserve")),
    ]
