"""Forty and Eight: Forty Thieves with eight columns, and two passes.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, Recycle, hookimpl

cardtable_about = About("Forty and Eight")
cardtable_extends = "forty-thieves"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=8, at=(2.5, 1))]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Recycle("redeal", limit=1)]
