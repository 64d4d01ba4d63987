"""Wasp: Scorpion, with any card filling a space.

The rules are those of PySolFC. Most books leave the four finished suits in the columns; here they
must go home.
"""

from cardtable import ANY, About, Amend, Declarations, hookimpl

cardtable_about = About("Wasp")
cardtable_extends = "scorpion"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=ANY)]
