"""Zebra: Red and Black with single cards, spaces that fill themselves, and two passes.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, Drop, Recycle, Refill, hookimpl

cardtable_about = About("Zebra")
cardtable_extends = "red-and-black"


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("build", runs=False),
        Drop("take-back"),
        Refill("refill", "waste stock"),
        Recycle("redeal", limit=1),
    ]
