"""Blind Patience: Streets dealt face down, where you choose when to turn each card.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from collections.abc import Iterator

from attrs import frozen

from cardtable import About, Amend, Board, Declarations, Draft, Flip, Layout, Move, Rule, hookimpl
from cardtable import listed

cardtable_about = About("Blind Patience")
cardtable_extends = "streets"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", facing="manual")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Flip("flip"), Cover("cover", "tableau waste"), Cover("take-back-2", "foundation")]


@frozen
class Cover(Rule):
    source: str

    def moves(self, board: Board) -> Iterator[Move]:
        for target in board.piles("tableau"):
            if board[target] and not board[target][-1].face_up:
                for source in board.piles(self.source):
                    if board[source] and board[source][-1].face_up:
                        yield Move.shift(self.name, source, target)

    def apply(self, draft: Draft, move: Move) -> None:
        draft.move(move.source, move.target)

    def describe(self, layout: Layout) -> str:
        piles = listed(self.source.split(), "or")
        return f"Any free card of the {piles} may also go on a column's face-down top card."
