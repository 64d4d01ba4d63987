"""Will o' the Wisp: Spiderette with seven columns of three.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Will o' the Wisp")
cardtable_extends = "spiderette"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=3)]
