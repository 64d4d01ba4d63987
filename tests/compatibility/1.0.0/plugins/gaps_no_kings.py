"""Gaps with the kings set aside in place of the aces."""

from cardtable import ACE, KING, Amend, hookimpl, set_aside

cardtable_extends = "gaps"


@hookimpl
def cardtable_layout():
    return [Amend("tableau", fan="down", shown=1)]


@hookimpl
def cardtable_rules():
    return [set_aside(KING, "tableau", to="aces"), Amend("fill", first=ACE)]
