"""Big Harp: two decks in ten columns that shorten like the strings of a harp, and one pass.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import ANY, About, Amend, Declarations, hookimpl

cardtable_about = About("Big Harp", aliases=("Harp", "Die grosse Harfe"))
cardtable_extends = "double-klondike"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=0)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=10, deal=range(10, 0, -1))]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=ANY)]
