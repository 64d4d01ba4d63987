"""Triple Alliance: clear eighteen fans by threes of consecutive ranks, in any suits.

The rules are those of PySolFC.
"""

from cardtable import REST, About, Declarations, Discard, Goal, Piles, consecutive, each_holds
from cardtable import hookimpl

cardtable_about = About("Triple Alliance", family="Pairing", aliases="Triplets")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 18, across=6, spacing=(1, 1.75), fan="down", deal=REST),
        Piles("foundation", at=(6.25, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Discard("triple", cards=consecutive(wrap=True), size=3),
        Goal(each_holds("foundation", 51, "every card but one must be discarded")),
    ]
