"""Thieves of Egypt: two decks in ten open columns that hang like a pyramid, and two passes.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Thieves of Egypt", aliases="Upside-Down Pyramid")
cardtable_extends = "gargantua"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=10, deal=(1, 3, 5, 7, 9, 10, 8, 6, 4, 2), facing="up")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Drop("turned-up")]
