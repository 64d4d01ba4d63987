"""Seahaven Towers: Baker's Game with ten columns, and spaces for kings.

The rules are those of PySolFC, except that cards never leave the foundations. Deals are numbered as
in Microsoft's FreeCell.
"""

from cardtable import KING, About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("Seahaven Towers", aliases=("Seahaven", "Sea Towers"))
cardtable_extends = "bakers-game"


@hookimpl
def cardtable_options() -> Declarations:
    return [Drop("cells")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(6, 0)),
        Amend("tableau", count=10, at=(0, 1), deal=5),
        Amend("cell", deal=(0, 1, 1, 0)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=KING)]
