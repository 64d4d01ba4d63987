"""Whist in which each seat scores its own tricks, in one hand."""

from cardtable import Drop, Goal, Seats, all_empty, hookimpl, take_trick

cardtable_extends = "whist"


@hookimpl
def cardtable_layout():
    return [Seats(4, first=lambda board: 1)]


@hookimpl
def cardtable_rules():
    return [
        take_trick("trumps", points=1),
        Drop("score-hand"),
        Drop("partners"),
        Goal(all_empty("hand trick turnup"), within=52),
    ]
