"""Agnes Sorel: open columns built in colour, with a base rank set by the deal.

The rules are those of PySolFC. Some books move only runs of one suit, or let spaces be filled.
"""

from cardtable import NEVER, SAME_COLOUR, About, Amend, Declarations, Drop, base_rank, hookimpl
from cardtable import step

cardtable_about = About("Agnes Sorel")
cardtable_extends = "east-haven"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", deal=(1, 0, 0, 0)),
        Amend("tableau", deal=range(1, 8), facing="up"),
        base_rank(),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", base="base"),
        Amend("build", onto=step(-1, wrap=True) & SAME_COLOUR, empty=NEVER),
        Drop("take-back"),
    ]
