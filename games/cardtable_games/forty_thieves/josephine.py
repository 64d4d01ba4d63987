"""Josephine: Forty Thieves, with runs that move together.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Josephine")
cardtable_extends = "forty-thieves"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", runs=True)]
