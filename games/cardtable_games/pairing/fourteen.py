"""Fourteen: clear twelve open columns by pairs that total fourteen.

An ace counts 1, a jack 11, a queen 12 and a king 13.

The rules are those of PySolFC.
"""

from cardtable import REST, About, Declarations, Goal, Match, Piles, all_empty, hookimpl, total

cardtable_about = About(
    "Fourteen", family="Pairing", aliases=("Fourteen Out", "Take Fourteen", "Fourteen Puzzle")
)


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 12, across=6, spacing=(1, 2.25), fan="down", deal=REST),
        Piles("foundation", at=(6.25, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Match("pair", "tableau", pair=total(14)), Goal(all_empty("tableau"))]
