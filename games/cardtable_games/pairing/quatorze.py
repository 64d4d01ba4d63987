"""Quatorze: remove pairs that total fourteen from one row or column of a square.

An ace counts 1, a jack 11, a queen 12 and a king 13.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Drop, close_up, deal_cards, hookimpl, in_line
from cardtable import total

cardtable_about = About("Quatorze", family="Pairing")
cardtable_extends = "monte-carlo"


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("pair", pair=total(14), when=in_line(), then=[deal_cards("tableau"), close_up()]),
        Drop("close-up"),
    ]
