"""Swaps a relation's arguments, so that foundations build down."""

from cardtable import SAME_SUIT, Amend, Relation, hookimpl

cardtable_extends = "klondike"

NEXT = Relation("one rank higher", lambda card, beneath: beneath.rank == card.rank + 1)


@hookimpl
def cardtable_rules():
    return [Amend("found", onto=NEXT & SAME_SUIT)]
