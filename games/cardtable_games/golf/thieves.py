"""Thieves: Golf with two jokers, which are wild.

The rules are those of PySolFC.
"""

from cardtable import JOKER, About, Amend, Deck, Declarations, Options, hookimpl, neighbour, stacked

cardtable_about = About("Thieves")
cardtable_extends = "golf"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Deck(jokers=2)]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    near = neighbour(wrap=options.wrap)
    wild = stacked(JOKER) | stacked(on=JOKER)
    return [Amend("found", onto=(near | wild).worded(f"{near}, unless one of the two is a joker"))]
