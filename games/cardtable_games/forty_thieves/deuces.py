"""Deuces: Forty Thieves with single cards dealt, and foundations from the two to the ace.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import SAME_SUIT, About, Amend, Declarations, hookimpl, rank, step

cardtable_about = About("Deuces", aliases=("Twos", "Les Deux"))
cardtable_extends = "forty-thieves"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", start=[rank(2)] * 8), Amend("tableau", deal=1)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("found", base=2), Amend("build", onto=step(-1, wrap=True) & SAME_SUIT)]
