"""FreeCell with cells that hold two cards."""

from cardtable import Amend, hookimpl

cardtable_extends = "freecell"


@hookimpl
def cardtable_layout():
    return [Amend("cell", limit=2)]
