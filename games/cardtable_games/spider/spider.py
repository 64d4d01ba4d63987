"""Spider: two decks in ten columns; build whole suits from king to ace.

The rules are those of PySolFC. Many programs give the longer columns to the first four.
"""

from cardtable import DOWN, KING, NEVER, REST, SAME_SUIT, About, Deck, Declarations, Draw, Goal
from cardtable import Option, Options, Piles, Shift, all_empty, hookimpl, none_empty

cardtable_about = About("Spider", family="Spider")

SUITS = {1: "S", 2: "HS", 4: "CDHS"}


@hookimpl
def cardtable_options() -> Declarations:
    return [Option("suits", 4, "suits in the deck", choices=SUITS)]


@hookimpl
def cardtable_layout(options: Options) -> Declarations:
    sizes = (6, 5, 5, 6, 5, 5, 6, 5, 5, 6)
    return [
        Deck(packs=8 // options.suits, suits=SUITS[options.suits]),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("foundation", 8, at=(2, 0)),
        Piles("tableau", 10, at=(0, 1), fan="down", deal=sizes, facing="top"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    in_suit = DOWN & SAME_SUIT
    no_space = none_empty("tableau", "every space must be filled before a deal")
    return [
        Shift("found", "tableau", to="foundation", onto=NEVER, empty=KING, runs=in_suit, size=13),
        Shift("build", "tableau", to="tableau", onto=DOWN, runs=in_suit),
        Draw("draw", to="tableau", when=no_space),
        Goal(all_empty("tableau stock")),
    ]
