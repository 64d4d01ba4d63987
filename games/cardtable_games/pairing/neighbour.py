"""Neighbour: Monte Carlo in which touching cards pair if they total thirteen.

An ace counts 1, a jack 11, a queen 12 and a king 13.

The rules are those of PySolFC. Some books close up only when no pair is left.
"""

from cardtable import KING, About, Amend, Declarations, Drop, Shift, close_up, deal_cards, hookimpl
from cardtable import total

cardtable_about = About("Neighbour", family="Pairing")
cardtable_extends = "monte-carlo"


@hookimpl
def cardtable_rules() -> Declarations:
    move_up = [close_up(), deal_cards("tableau")]
    return [
        Amend("pair", pair=total(13), then=move_up),
        Shift("found", "tableau", to="foundation", only=KING, then=move_up),
        Drop("close-up"),
    ]
