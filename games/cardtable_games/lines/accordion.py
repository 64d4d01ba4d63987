"""Accordion: squeeze a line of cards into one pile, matching suit or rank.

The line runs on from each row to the next.

The rules are those of Solvitaire, in which the whole deck is laid out before play begins.
"""

from cardtable import SAME_RANK, SAME_SUIT, About, Declarations, Goal, Leap, Piles, each_holds
from cardtable import hookimpl

cardtable_about = About("Accordion", family="Lines", aliases=("Idle Year", "Methuselah"))


@hookimpl
def cardtable_layout() -> Declarations:
    return [Piles("tableau", 52, across=13, deal=1, noun="pile")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Leap("leap", steps=(-1, -3), onto=SAME_SUIT | SAME_RANK),
        Goal(each_holds("t1", 52, "every card must be in one pile")),
    ]
