"""Red and Black: columns and foundations alike are built in alternate colours.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ACE, OTHER_COLOUR, UP, About, Amend, Declarations, hookimpl

cardtable_about = About("Red and Black")
cardtable_extends = "streets"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", start=[ACE] * 8), Amend("tableau", count=8, at=(2.5, 1), deal=1)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("found", onto=UP & OTHER_COLOUR), Amend("build", runs=True)]
