"""Martha: the aces home, and twelve columns in which every other card is hidden.

The rules are those of PySolFC.
"""

from cardtable import DOWN, OTHER_COLOUR, About, Amend, Declarations, Shift, hookimpl
from cardtable import one_card_to_a_space

cardtable_about = About("Martha")
cardtable_extends = "beleaguered-castle"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", at=(4, 0)), Amend("tableau", count=12, faces="du")]


@hookimpl
def cardtable_rules() -> Declarations:
    onto = DOWN & OTHER_COLOUR
    return [
        Amend("build", onto=onto, runs=True, when=one_card_to_a_space()),
        Shift("take-back", "foundation", to="tableau", onto=onto),
    ]
