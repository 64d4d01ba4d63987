"""Double FreeCell: two decks and six cells, with foundations that go round twice.

The rules are those of PySolFC, except that cards never leave the foundations. Other games of this
name have eight foundations.
"""

from cardtable import NEVER, SAME_SUIT, About, Amend, Deck, Declarations, hookimpl, step

cardtable_about = About("Double FreeCell")
cardtable_extends = "freecell"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("cells", default=6)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Amend("foundation", limit=26, start="AC AD AH AS"),
        Amend("tableau", count=10, deal=10),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("found", onto=step(1, wrap=True) & SAME_SUIT, empty=NEVER)]
