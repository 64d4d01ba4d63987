"""Shamrocks: fans of at most three cards, built up or down in any suit.

The rules are those of PySolFC. Many books first move each king to the bottom of its fan.
"""

from cardtable import NEVER, About, Amend, Declarations, hookimpl, neighbour

cardtable_about = About("Shamrocks", aliases="Three Card Fan")
cardtable_extends = "fan"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", spacing=(1, 1.75), limit=3)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=neighbour(), empty=NEVER)]
