"""Fortune's Favor: one deck, twelve piles built in suit, and spaces that fill themselves.

The rules are those of PySolFC.
"""

from cardtable import NEVER, About, Amend, Deck, Declarations, Draw, Shift, hookimpl

cardtable_about = About("Fortune's Favor", aliases="Fortune's Favour")
cardtable_extends = "forty-thieves"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(),
        Amend("foundation", count=4, start="AC AD AH AS"),
        Amend("tableau", count=12, across=6, spacing=(1, 2.5), deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("refill", "waste", to="tableau", onto=NEVER, auto=True),
        Draw("refill-waste", spaces_only=True, auto=True),
    ]
