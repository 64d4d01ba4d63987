"""Indian: Forty Thieves with columns of three, building on any other suit.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import DOWN, SAME_SUIT, About, Amend, Declarations, hookimpl

cardtable_about = About("Indian")
cardtable_extends = "forty-thieves"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=3, buried=1)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN & ~SAME_SUIT)]
