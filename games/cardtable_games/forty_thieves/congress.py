"""Congress: eight piles flank the foundations, and each space fills itself.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import DOWN, About, Amend, Declarations, Refill, hookimpl

cardtable_about = About("Congress", aliases="President's Cabinet")
cardtable_extends = "forty-thieves"

WINGS = [(x, 1.5 * row) for x in (1.5, 5) for row in range(4)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("waste", at=(0, 1.5)),
        Amend("foundation", at=(2.75, 0), across=2, spacing=(1, 1.5)),
        Amend("tableau", count=8, at=WINGS, deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN), Refill("refill", "waste stock")]
