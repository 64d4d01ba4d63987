"""Grandfather's Clock: build each of twelve foundations up to the hour at which it lies.

A jack is eleven o'clock, and a queen twelve. The first foundation lies at five.

The rules are those of PySolFC.
"""

from cardtable import NEVER, SAME_SUIT, About, Amend, Declarations, hookimpl, step

cardtable_about = About("Grandfather's Clock")
cardtable_extends = "beleaguered-castle"

FIVE_TO_TEN = [(4.9, 3.75), (3.5, 4), (2.1, 3.75), (1.1, 3), (0.7, 2), (1.1, 1)]
DIAL = FIVE_TO_TEN + [(7 - x, 4 - y) for x, y in FIVE_TO_TEN]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", count=12, at=DIAL, start="2S 3H 4C 5D 6S 7H 8C 9D TS JH QC KD"),
        Amend("tableau", at=(0, 5.1)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("found", onto=step(1, wrap=True) & SAME_SUIT, empty=NEVER)]
