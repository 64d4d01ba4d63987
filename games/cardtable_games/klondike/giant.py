"""Giant: Gypsy with one card to a column, and no taking back until the stock is gone.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Require, all_empty, hookimpl

cardtable_about = About("Giant")
cardtable_extends = "gypsy"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=1, facing="up")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Require("take-back", all_empty("stock", "no card comes back until the stock is empty"))]
