"""Odessa: Russian Solitaire with three rows face down in every column.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Odessa")
cardtable_extends = "russian-solitaire"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=(6, 8, 8, 8, 8, 8, 6), buried=3)]
