"""Monte Carlo: remove pairs that touch in a square of five by five, then close it up.

Cards touch side by side, one above the other, or at a corner.

The rules are those of PySolFC.
"""

from cardtable import REST, SAME_RANK, About, Deal, Declarations, Goal, Match, Piles, all_empty
from cardtable import close_up, deal_cards, hookimpl, touching

cardtable_about = About("Monte Carlo", family="Discarding")

ALIKE = SAME_RANK.worded("of the same rank as the other")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("tableau", 25, at=(1.5, 0), across=5, deal=1, limit=1, noun="place"),
        Piles("foundation", at=(7, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Match("pair", "tableau", pair=ALIKE, when=touching()),
        Deal("close-up", [close_up(), deal_cards("tableau")]),
        Goal(all_empty("tableau stock")),
    ]
