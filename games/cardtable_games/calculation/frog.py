"""Frog: Sir Tommy with two packs, five heaps, and a reserve of thirteen to work off.

The rules are those of PySolFC.
"""

from cardtable import ACE, About, Amend, Deck, Declarations, Goal, Piles, Setup, all_empty
from cardtable import deal_cards, extract, hookimpl, worded

cardtable_about = About("Frog")
cardtable_extends = "sir-tommy"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Amend("stock", at=(0, 1)),
        Amend("waste", at=(0, 2)),
        Amend("foundation", count=8, at=(0, 0)),
        Amend("tableau", count=5, at=(3, 1)),
        Piles("reserve", at=(1.5, 1), fan="down", deal=13, limit=13),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    # A card that replaces an ace may be another, and there are eight.
    replace = [extract(ACE, "reserve", to="foundation"), deal_cards("reserve", 13)] * 8
    words = "an ace that is dealt to the reserve starts a foundation instead, and is replaced"
    return [
        Setup("aces-home", worded(words, replace)),
        Amend("found", source="tableau reserve waste"),
        Goal(all_empty("tableau reserve stock waste")),
    ]
