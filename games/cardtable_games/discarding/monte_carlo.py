"""Monte Carlo: remove pairs that touch in a square of five by five, then close it up.

Cards touch side by side, one above the other, or at a corner.

The rules are those of PySolFC.
"""

from collections.abc import Iterator

from attrs import frozen

from cardtable import REST, SAME_RANK, About, Board, Declarations, Draft, Goal, Layout, Match, Move
from cardtable import Need, Piles, Rule, all_empty, hookimpl

cardtable_about = About("Monte Carlo", family="Discarding")

ALIKE = SAME_RANK.worded("of the same rank as the other")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("tableau", 25, at=(1.5, 0), across=5, deal=1, limit=1, noun="place"),
        Piles("foundation", at=(7, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Match("pair", "tableau", pair=ALIKE, when=Need("the two cards must touch", touch)),
        CloseUp("close-up"),
        Goal(all_empty("tableau stock")),
    ]


def touch(board: Board, move: Move) -> bool:
    (x, y), (u, v) = board.pile(move.source).at, board.pile(move.target).at
    return abs(x - u) <= 1 and abs(y - v) <= 1


@frozen
class CloseUp(Rule):
    def moves(self, board: Board) -> Iterator[Move]:
        cards = len(board.cards("tableau stock"))
        if not all(board[place] for place in board.piles("tableau")[:cards]):
            yield Move.deal(self.name, "stock")

    def apply(self, draft: Draft, move: Move) -> None:
        places = draft.piles("tableau")
        sources = [pile for pile in draft.piles("tableau stock") for _ in draft[pile]]
        for source, place in zip(sources, places, strict=False):
            if source is not place:
                draft.move(source, place, face_up=True)

    def describe(self, layout: Layout) -> str:
        return (
            "Dealing closes the gaps, moving cards left and up in their order, "
            "and fills the places at the end from the stock."
        )

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "deal"

    def refusal(self, board: Board, move: Move) -> str | None:
        return None if any(self.moves(board)) else "there is no gap to close"
