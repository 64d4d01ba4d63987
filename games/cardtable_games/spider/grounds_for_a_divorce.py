"""Grounds for a Divorce: an open Spider that goes round the corner, and deals past spaces.

The rules are those of PySolFC.
"""

from cardtable import ANY, SAME_SUIT, About, Amend, Deal, Declarations, all_empty, deal_cards
from cardtable import hookimpl, none_empty, only_if, step, worded

cardtable_about = About("Grounds for a Divorce", aliases="Scheidungsgrund")
cardtable_extends = "spider"

COLUMNS = [f"t{number}" for number in range(1, 11)]
TO_COLUMNS_IN_USE = worded(
    "one card goes to each column that is not empty. If all are empty, one goes to t1",
    [only_if(none_empty(column), deal_cards(column)) for column in COLUMNS],
    only_if(all_empty("tableau"), deal_cards("t1")),
)


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=5, facing="up")]


@hookimpl
def cardtable_rules() -> Declarations:
    down = step(-1, wrap=True)
    return [
        Amend("found", empty=ANY, runs=down & SAME_SUIT),
        Amend("build", onto=down, runs=down & SAME_SUIT),
        Deal("draw", TO_COLUMNS_IN_USE),
    ]
