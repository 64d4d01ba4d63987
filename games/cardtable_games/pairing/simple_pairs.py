"""Simple Pairs: remove pairs of one rank from nine cards, which the stock replaces.

The rules are those of PySolFC.
"""

from cardtable import REST, SAME_RANK, About, Declarations, Goal, Match, Piles, Refill, all_empty
from cardtable import hookimpl

cardtable_about = About(
    "Simple Pairs",
    family="Pairing",
    aliases=("Jamestown", "Pirate Gold", "Treasure Hunt", "Hunter"),
)


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("tableau", 9, at=(1.5, 0), across=3, deal=1, limit=1, noun="place"),
        Piles("foundation", at=(5, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Match("pair", "tableau", pair=SAME_RANK),
        Refill("refill", "stock"),
        Goal(all_empty("tableau stock")),
    ]
