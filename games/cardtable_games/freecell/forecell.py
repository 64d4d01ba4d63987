"""ForeCell: FreeCell with the cells full at the start, and spaces for kings.

The rules are those of PySolFC, except that cards never leave the foundations. Deals are numbered as
in Microsoft's FreeCell.
"""

from cardtable import KING, About, Amend, Declarations, Drop, hookimpl

cardtable_about = About("ForeCell")
cardtable_extends = "freecell"


@hookimpl
def cardtable_options() -> Declarations:
    return [Drop("cells")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=6), Amend("cell", deal=1)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=KING)]
