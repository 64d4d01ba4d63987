"""Spanish Patience: Baker's Dozen, with foundations that rise in alternate colours.

The rules are those of PySolFC. Other games of this name let any card fill a space.
"""

from cardtable import OTHER_COLOUR, UP, About, Amend, Declarations, hookimpl

cardtable_about = About("Spanish Patience")
cardtable_extends = "bakers-dozen"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("found", onto=UP & OTHER_COLOUR)]
