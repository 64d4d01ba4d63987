"""Thirteens: remove pairs that total thirteen from ten cards, which the stock replaces.

An ace counts 1, a jack 11, a queen 12 and a king 13.

The rules are those of PySolFC.
"""

from cardtable import KING, About, Amend, Declarations, Shift, hookimpl, total

cardtable_about = About("Thirteens", aliases=("Good Thirteen", "Helsinki"))
cardtable_extends = "simple-pairs"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=10, at=(0, 1), across=5), Amend("foundation", at=(4, 0))]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("pair", pair=total(13)), Shift("found", "tableau", to="foundation", only=KING)]
