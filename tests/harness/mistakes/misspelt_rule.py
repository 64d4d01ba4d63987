"""Amends a rule under the wrong name."""

from cardtable import ANY, Amend, hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_rules():
    return [Amend("biuld", empty=ANY)]
