"""Mrs. Mop: Spider with every card face up in thirteen columns, and no stock.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Drop, Goal, all_empty, hookimpl

cardtable_about = About("Mrs. Mop")
cardtable_extends = "spider"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Drop("stock"),
        Amend("foundation", at=(2.5, 0)),
        Amend("tableau", count=13, deal=8, facing="up"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Drop("draw"), Goal(all_empty("tableau"))]
