"""Gypsy: East Haven with two decks and eight columns.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Deck, Declarations, hookimpl

cardtable_about = About("Gypsy")
cardtable_extends = "east-haven"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Amend("foundation", count=8, at=(1.25, 0)),
        Amend("tableau", count=8, at=(1.25, 1)),
    ]
