"""Alhambra: free eight reserves by building on the waste, for four aces and four kings.

The rules are those of PySolFC.
"""

from cardtable import DOWN, NEVER, REST, SAME_SUIT, UP, About, Deck, Declarations, Draw, Goal, Piles
from cardtable import Recycle, Shift, all_empty, deal_cards, hookimpl, neighbour, worded

cardtable_about = About("Alhambra", family="Foundations")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(3, 3), deal=REST, facing="down"),
        Piles("waste", at=(4, 3), deal=1),
        Piles("foundation", 8, at=(0, 0), start="AC AS AH AD KC KS KH KD"),
        Piles("reserve", 8, at=(0, 1), fan="down", deal=4),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "reserve waste", to="f1..f4", onto=UP & SAME_SUIT, empty=NEVER),
        Shift("found-2", "reserve waste", to="f5..f8", onto=DOWN & SAME_SUIT, empty=NEVER),
        Shift("build", "reserve", to="waste", onto=neighbour(wrap=True) & SAME_SUIT),
        Draw("draw"),
        Recycle(
            "redeal", limit=2, then=worded("its first card is then dealt", deal_cards("waste"))
        ),
        Goal(all_empty("reserve stock waste")),
    ]
