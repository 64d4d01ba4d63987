"""Offers draw, and even fans the waste by it, but always turns one card."""

from cardtable import Amend, hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_rules():
    return [Amend("draw", size=1)]
