"""Double Klondike: Klondike with two decks and nine columns.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Deck, Declarations, Drop, hookimpl

cardtable_about = About("Double Klondike")
cardtable_extends = "klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Drop("scoring")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Amend("foundation", count=8),
        Amend("tableau", count=9, at=(1, 1), deal=range(1, 10)),
    ]
