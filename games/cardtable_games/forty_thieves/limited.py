"""Limited: Forty Thieves with twelve columns of three.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Limited")
cardtable_extends = "forty-thieves"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", at=(4, 0)), Amend("tableau", count=12, at=(0, 1), deal=3)]
