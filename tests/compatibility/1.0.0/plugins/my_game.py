"""My Game: Klondike, building in the same colour, with any card in a space."""

from cardtable import ANY, DOWN, SAME_COLOUR, Amend, Declarations, hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN & SAME_COLOUR, empty=ANY)]
