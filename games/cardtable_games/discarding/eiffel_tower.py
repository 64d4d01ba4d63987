"""Eiffel Tower: play each turned card onto a card of the tower with which it makes 14.

The ace counts 1, the jack 11, the queen 12 and the king 13.

The rules are those of PySolFC.
"""

from cardtable import NEVER, REST, About, Deck, Declarations, Draw, Goal, Piles, Shift, all_empty
from cardtable import hookimpl, total

cardtable_about = About("Eiffel Tower", family="Discarding")

ROWS = [(3,), (2.5, 3.5), (2, 3, 4), (1.5, 2.5, 3.5, 4.5), (1, 2, 3, 4, 5), (0, 1.5, 3, 4.5, 6)]


@hookimpl
def cardtable_layout() -> Declarations:
    tower = [(x, y) for y, row in enumerate(ROWS) for x in row]
    return [
        Deck(packs=2),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0), deal=1),
        Piles("tableau", 20, at=tower, deal=1, noun="pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    onto = total(14).worded("of the rank that makes 14 with the card beneath")
    return [
        Shift("build", "waste", to="tableau", onto=onto, empty=NEVER),
        Draw("draw"),
        Goal(all_empty("stock waste")),
    ]
