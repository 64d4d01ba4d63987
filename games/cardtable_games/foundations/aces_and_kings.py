"""Aces and Kings: four foundations rise and four fall, in any suit, and trade cards as they meet.

The rules are those of PySolFC.
"""

from cardtable import ACE, DOWN, KING, NEVER, REST, UP, About, Deck, Declarations, Draw, Goal, Piles
from cardtable import Refill, Shift, all_empty, hookimpl

cardtable_about = About("Aces and Kings", family="Foundations")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(0, 3), deal=REST, facing="down"),
        Piles("waste", at=(1, 3), deal=1),
        Piles("foundation", 8, at=(0, 2)),
        Piles("reserve", 2, at=(0, 0), across=1, fan="right", deal=13),
        Piles("tableau", 4, at=(4, 3), deal=1, limit=1, noun="place"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    free = "tableau reserve waste"
    return [
        Shift("found", f"{free} foundation", to="f1..f4", onto=UP, empty=ACE),
        Shift("found-2", f"{free} foundation", to="f5..f8", onto=DOWN, empty=KING),
        Shift("build", free, to="tableau", onto=NEVER),
        Shift("take-back", "foundation", like="build"),
        Refill("refill", "stock"),
        Draw("draw"),
        Goal(all_empty("tableau reserve stock waste")),
    ]
