"""Moojub: start as many foundations as you need, in a row for each suit.

The foundations are numbered down each column of four, from left to right.

The rules are those of PySolFC.
"""

from cardtable import MOVED, NEVER, REST, SAME_SUIT, About, Board, Declarations, Draw, Goal, Move
from cardtable import Need, Piles, Shift, all_empty, higher, hookimpl, relates, step, top_of

cardtable_about = About("Moojub", family="Foundations")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("foundation", 32, at=[(2 + n // 4, n % 4) for n in range(32)]),
        Piles("tableau", 4, at=(1, 0), across=1, deal=1, noun="heap"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    onto = step(1, wrap=True) & SAME_SUIT
    fits = relates(MOVED, onto, top_of("foundation"))
    has_lower = relates(MOVED, higher() & SAME_SUIT, top_of("tableau"))
    starting = [
        Need("only the first empty foundation may be started", is_first_empty),
        Need("each row of foundations is for one suit, and each suit has one row", keeps_to_row),
        (~fits).worded("a card that fits on a foundation may not start another"),
        (~has_lower).worded("the card must be the lowest of its suit on top of the heaps"),
    ]
    return [
        Shift(
            "found",
            "tableau",
            to="foundation",
            onto=onto,
            empty=NEVER,
            wording="A heap's top card may go on a foundation, rising in suit, with ace on king.",
        ),
        Shift("found-2", "tableau", to="foundation", onto=NEVER, when=starting),
        Draw("draw", to="tableau"),
        Goal(all_empty("tableau stock")),
    ]


def is_first_empty(board: Board, move: Move) -> bool:
    return move.target == next(pile.name for pile in board.piles("foundation") if not board[pile])


def keeps_to_row(board: Board, move: Move) -> bool:
    suits = [board[pile][0].suit for pile in board.piles("foundation") if board[pile]]
    played = board[move.source][-1].suit
    return played not in suits if len(suits) < 4 else played == suits[-4]
