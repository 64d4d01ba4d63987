"""Simple Simon: Spider with one deck, every card face up, and no stock.

The rules are those of PySolFC, without its shortcut of moving mixed suits through spaces.
"""

from cardtable import About, Amend, Declarations, Drop, Goal, all_empty, hookimpl

cardtable_about = About("Simple Simon")
cardtable_extends = "spiderette"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Drop("stock"),
        Amend("tableau", count=10, deal=(8, 8, 8, 7, 6, 5, 4, 3, 2, 1), facing="up"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Drop("draw"), Goal(all_empty("tableau"))]
