"""Windmill: build four times round on the ace in the middle, and down on four kings between the
sails.

The rules are those of PySolFC. Many books let only one card at a time go from a king's pile to the
middle, before another must come from elsewhere.
"""

from cardtable import ACE, DOWN, KING, NEVER, REST, About, Deck, Declarations, Draw, Goal, Piles
from cardtable import Refill, Shift, all_empty, holding, hookimpl, leaving, step

cardtable_about = About("Windmill", family="Foundations", aliases="Propeller")

HUB_AND_CORNERS = [(3, 2), (2, 1), (4, 1), (2, 3), (4, 3)]
SAILS = [(3, 0), (3, 1), (1, 2), (2, 2), (4, 2), (5, 2), (3, 3), (3, 4)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0), deal=1),
        Piles("foundation", 5, at=HUB_AND_CORNERS, start=[ACE]),
        Piles("tableau", 8, at=SAILS, deal=1, limit=1, noun="place"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    free, up = "tableau waste f2..f5", step(1, wrap=True)
    room = holding("f1", most=51).worded("the middle foundation takes no more than 52 cards")
    return [
        Shift("found", free, to="f1", onto=up, empty=NEVER, when=room),
        Shift("found-2", free, to="f2..f5", onto=DOWN, empty=KING),
        Shift("transfer", "f1", like="found-2", when=leaving().worded("the first ace never moves")),
        Refill("refill", "waste"),
        Refill("refill-2", "stock", to="waste"),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
