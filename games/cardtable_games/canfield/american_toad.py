"""American Toad: Canfield with two decks, building in suit, and a reserve of twenty.

The card that is dealt to the first foundation sets the base rank.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import SAME_SUIT, UNLIMITED, About, Amend, Deck, Declarations, hookimpl, step

cardtable_about = About("American Toad")
cardtable_extends = "canfield"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("draw", default=1), Amend("redeals", default=1, choices=(UNLIMITED, 0, 1))]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Amend("stock", at=(1.25, 1)),
        Amend("waste", at=(2.25, 1)),
        Amend("foundation", count=8, at=(1.25, 0), deal=[1] + [0] * 7),
        Amend("reserve", at=(0, 0), fan="down", runs=False, deal=20, facing="up"),
        Amend("tableau", count=8, at=(1.25, 2)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=step(-1, wrap=True) & SAME_SUIT)]
