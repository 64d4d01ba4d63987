"""Agnes Bernauer: Agnes Sorel in alternate colours, dealing to seven reserves.

The rules are those of PySolFC. Many books deal the columns partly face down.
"""

from cardtable import KING, OTHER_COLOUR, About, Amend, Declarations, Goal, Piles, all_empty
from cardtable import hookimpl, step

cardtable_about = About("Agnes Bernauer")
cardtable_extends = "agnes-sorel"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", at=(0, 2)), Piles("reserve", 7, at=(0, 1), deal=1)]


@hookimpl
def cardtable_rules() -> Declarations:
    onto = step(-1, wrap=True) & OTHER_COLOUR
    return [
        Amend("found", source="tableau reserve"),
        Amend("build", source="tableau reserve", onto=onto, empty=KING, base="base"),
        Amend("draw", to="reserve"),
        Goal(all_empty("tableau reserve stock")),
    ]
