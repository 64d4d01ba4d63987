"""Baroness: deal onto five columns, and remove pairs that total thirteen.

An ace counts 1, a jack 11, a queen 12 and a king 13.

The rules are those of PySolFC.
"""

from cardtable import KING, NEVER, REST, About, Declarations, Draw, Goal, Match, Piles, Shift
from cardtable import all_empty, deal_cards, holding, hookimpl, only_if, total

cardtable_about = About("Baroness", family="Pairing", aliases=("Five Piles", "Foxfire 13"))


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("tableau", 5, at=(0, 1), fan="down", deal=1),
        Piles("reserve", 2, at=(1.5, 0), limit=1),
        Piles("foundation", at=(4, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    last_two = only_if(holding("stock", 2), deal_cards("reserve"))
    return [
        Match("pair", "tableau reserve", pair=total(13)),
        Shift("found", "tableau reserve", to="foundation", only=KING),
        Shift("build", "tableau", to="tableau", onto=NEVER),
        Draw("draw", to="tableau", then=last_two),
        Goal(all_empty("tableau reserve stock")),
    ]
