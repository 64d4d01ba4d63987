"""Eight Off: Baker's Game with eight cells, and spaces for kings.

The rules are those of PySolFC, except that cards never leave the foundations. Deals are numbered as
in Microsoft's FreeCell.
"""

from cardtable import KING, About, Amend, Declarations, hookimpl

cardtable_about = About("Eight Off")
cardtable_extends = "bakers-game"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("cells", fixed=8)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(2, 0)),
        Amend("cell", at=(0, 1), deal=(1, 0) * 4),
        Amend("tableau", at=(0, 2), deal=6),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=KING)]
