"""Tam O'Shanter: Auld Lang Syne with the aces left in the pack.

The rules are those of PySolFC.
"""

from cardtable import ACE, About, Amend, Declarations, hookimpl

cardtable_about = About("Tam O'Shanter")
cardtable_extends = "auld-lang-syne"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", start=())]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("found", empty=ACE)]
