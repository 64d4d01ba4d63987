"""Fortunes: Aces Up, with any number of cards moving to a space together.

Aces are high.

The rules are those of PySolFC.
"""

from cardtable import ANY, About, Amend, Declarations, hookimpl

cardtable_about = About("Fortunes")
cardtable_extends = "aces-up"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", runs=ANY)]
