"""Forty Thieves: two decks, ten columns built in suit, and one pass through the stock.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ACE, DOWN, REST, SAME_SUIT, UP, About, Deck, Declarations, Draw, Goal, Piles
from cardtable import Shift, all_empty, hookimpl

cardtable_about = About(
    "Forty Thieves",
    family="Forty Thieves",
    aliases=("Napoleon at St Helena", "Big Forty", "Le Cadran"),
)


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0)),
        Piles("foundation", 8, at=(2.5, 0)),
        Piles("tableau", 10, at=(0.25, 1), fan="down", deal=4),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("found", "tableau waste", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau waste", to="tableau", onto=DOWN & SAME_SUIT),
        Shift("take-back", "foundation", like="build"),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
