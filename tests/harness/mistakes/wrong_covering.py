"""Is off by one in saying which cards cover which."""

from cardtable import Amend, hookimpl

cardtable_extends = "pyramid"

ROWS = [range(row * (row + 1) // 2 + 1, (row + 1) * (row + 2) // 2 + 1) for row in range(6)]
COVERS = {n: (n + len(row) - 1, n + len(row)) for row in ROWS[1:] for n in row} | {1: (2, 3)}


@hookimpl
def cardtable_layout():
    return [Amend("tableau", covered_by=COVERS)]
