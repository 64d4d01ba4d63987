"""Number Ten: Streets with two rows face down, and runs that move together.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Number Ten")
cardtable_extends = "streets"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", buried=2)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", runs=True)]
