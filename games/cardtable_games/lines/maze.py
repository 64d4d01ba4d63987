"""Maze: move cards into the gaps of a ring until each suit runs from ace to queen.

The ring runs on from each row to the next, and from the last place to the first.

The rules are those of PySolFC.
"""

from cardtable import ACE, DOWN, KING, QUEEN, SAME_SUIT, UP, About, Board, Declarations, FillGap
from cardtable import Goal, Need, Piles, Setup, extract, hookimpl, stacked

cardtable_about = About("Maze", family="Lines")

FOLLOWS = UP & SAME_SUIT


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 54, across=9, deal=[1] * 52 + [0, 0], limit=1, noun="place"),
        Piles("kings", aside=True, limit=4),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    after = FOLLOWS | stacked(ACE, on=QUEEN)
    return [
        Setup("set-aside", extract(KING, "tableau", to="kings")),
        FillGap("fill", across=54, ring=True, after=after, before=DOWN & SAME_SUIT),
        Goal(Need("each suit must run from ace to queen, with no gap", suits_are_whole)),
    ]


def suits_are_whole(board: Board) -> bool:
    ring = [board.top(place) for place in board.piles("tableau")]
    return all(
        not card or ACE(card) or (before and FOLLOWS(card, before))
        for before, card in zip(ring[-1:] + ring, ring, strict=False)
    )
