"""Australian Patience: Russian Solitaire with open columns of four, and a stock.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import REST, About, Amend, Declarations, Draw, Goal, Piles, Shift, all_empty
from cardtable import hookimpl

cardtable_about = About("Australian Patience")
cardtable_extends = "russian-solitaire"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("tableau", deal=4, buried=0),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", source="tableau waste"),
        Amend("build", source="tableau waste"),
        Shift("take-back", "foundation", like="build"),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
