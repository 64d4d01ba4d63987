"""Pyramid Thirteen: Pyramid with the covered cards face down, and no redeal.

An ace counts 1, a jack 11, a queen 12 and a king 13.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Pyramid Thirteen", family="Pairing")
cardtable_extends = "pyramid"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", fixed=0)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", facing="top")]
