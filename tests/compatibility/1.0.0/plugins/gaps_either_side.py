"""Gaps in which a gap also takes the card before its right neighbour."""

from cardtable import DOWN, SAME_SUIT, Amend, hookimpl

cardtable_extends = "gaps"


@hookimpl
def cardtable_options():
    return [Amend("redeals", fixed=2)]


@hookimpl
def cardtable_rules():
    return [Amend("fill", before=DOWN & SAME_SUIT), Amend("redeal", limit=3)]
