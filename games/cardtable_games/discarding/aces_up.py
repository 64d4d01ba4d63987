"""Aces Up: discard the lower card of a suit until only the aces are left.

Aces are high.

The rules are those of PySolFC. Many books want spaces filled before a deal, and let the aces end in
any columns.
"""

from cardtable import ACE, NEVER, REST, About, Board, Declarations, Draw, Goal, Move, Need, Piles
from cardtable import Shift, each_holds, hookimpl

cardtable_about = About("Aces Up", family="Discarding", aliases=("Aces High", "Drivel"))


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("tableau", 4, at=(1.25, 0), fan="down", deal=1),
        Piles("foundation", at=(5.5, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    beaten = Need("a higher card of its suit must be on top of another column", is_beaten)
    return [
        Shift("found", "tableau", to="foundation", when=beaten),
        Shift("build", "tableau", to="tableau", onto=NEVER),
        Draw("draw", to="tableau"),
        Goal(
            each_holds("foundation", 48, "48 cards must be discarded"),
            each_holds("tableau", 1, "each column must hold one ace"),
        ),
    ]


def is_beaten(board: Board, move: Move) -> bool:
    card = board[move.source][-1]
    tops = (board[column][-1] for column in board.piles("tableau") if board[column])
    return not ACE(card) and any(
        top.suit == card.suit and (ACE(top) or top.rank > card.rank) for top in tops
    )
