"""Sanibel: Yukon with two decks, ten columns of ten, and a stock of four.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, REST, About, Amend, Deck, Declarations, Draw, Goal, Piles, all_empty
from cardtable import hookimpl

cardtable_about = About("Sanibel")
cardtable_extends = "yukon"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Amend("foundation", count=8, at=(2.5, 0)),
        Amend("tableau", count=10, at=(0.25, 1), deal=10, buried=3),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", source="tableau waste"),
        Amend("build", source="tableau waste", empty=ANY),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
