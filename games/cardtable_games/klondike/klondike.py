"""Klondike: seven columns, a stock and a waste; the patience that everyone knows.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ACE, DOWN, KING, OTHER_COLOUR, REST, SAME_SUIT, UNLIMITED, UP, About
from cardtable import Declarations, Draw, Goal, Option, Options, Piles, Points, Recycle, Shift
from cardtable import all_empty, hookimpl

cardtable_about = About("Klondike", family="Klondike", aliases=("Patience", "Solitaire"))

SCORING = {
    "standard": [
        Points("waste-played", 5, source="waste", to="tableau"),
        Points("turned-up", 5, turned="tableau"),
        Points("sent-home", 10, to="foundation"),
        Points("taken-back", -15, source="foundation"),
    ],
    "vegas": [
        Points("stake", -52),
        Points("sent-home", 5, to="foundation"),
        Points("taken-back", -5, source="foundation"),
    ],
}


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("draw", 1, "cards turned at a time", choices=(1, 3)),
        Option("redeals", UNLIMITED, "redeals", choices=(UNLIMITED, 0, 2), numbers=range(100)),
        Option("scoring", "standard", "how to score", choices=SCORING),
    ]


@hookimpl
def cardtable_layout(options: Options) -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0), fan="right", shown=options.draw),
        Piles("foundation", 4, at=(3, 0)),
        Piles("tableau", 7, at=(0, 1), fan="down", deal=range(1, 8), facing="top"),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    return [
        Shift("found", "tableau waste", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift(
            "build", "tableau waste", to="tableau", onto=DOWN & OTHER_COLOUR, empty=KING, runs=True
        ),
        Shift("take-back", "foundation", like="build"),
        Draw("draw", size=options.draw),
        Recycle("redeal", limit=options.redeals),
        Goal(all_empty("tableau stock waste")),
        *SCORING[options.scoring],
    ]
