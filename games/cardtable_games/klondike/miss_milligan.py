"""Miss Milligan: deal rows of eight, and once the stock is gone lift a run out of the way.

Lifting cards to the reserve is called waiving.

The rules are those of PySolFC.
"""

from cardtable import DOWN, KING, NEVER, OTHER_COLOUR, About, Amend, Declarations, Drop, Goal, Piles
from cardtable import Shift, all_empty, hookimpl

cardtable_about = About("Miss Milligan")
cardtable_extends = "giant"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Piles("reserve", at=(0, 1), fan="down")]


@hookimpl
def cardtable_rules() -> Declarations:
    dealt_out = all_empty("stock", "cards may be waived only once the stock is empty")
    return [
        Amend("found", source="tableau reserve"),
        Amend("build", source="tableau reserve", empty=KING),
        Drop("take-back"),
        Shift(
            "waive", "tableau", to="reserve", onto=NEVER, runs=DOWN & OTHER_COLOUR, when=dealt_out
        ),
        Goal(all_empty("tableau reserve stock")),
    ]
