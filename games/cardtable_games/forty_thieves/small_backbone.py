"""Small Backbone: eight ribs built in suit, beside a spine that one card locks.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, Goal, Piles, Shift, all_empty, hookimpl

cardtable_about = About("Small Backbone")
cardtable_extends = "forty-thieves"

RIBS = [(x, y) for side in (0, 6) for y in (1, 3) for x in (side, side + 1)]
SPINE = [(3, 1), (4, 1), (3.5, 5)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("stock", at=(0, 5)),
        Amend("waste", at=(1, 5)),
        Amend("foundation", at=(0, 0)),
        Amend("tableau", count=8, at=RIBS, deal=1),
        Piles("reserve", 3, at=SPINE, fan="down", runs=False, deal=(9, 9, 1)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    unlocked = all_empty("r3", "the card of r3 must be played first")
    return [
        Amend("found", source="tableau waste r3"),
        Amend("build", source="tableau waste r3"),
        Shift("found-2", "r1 r2", like="found", when=unlocked),
        Shift("build-2", "r1 r2", like="build", when=unlocked),
        Goal(all_empty("tableau reserve stock waste")),
    ]
