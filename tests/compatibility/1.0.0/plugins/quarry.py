"""Quarry: Downhill, with a cell that digs out the bottom card of a column."""

from collections.abc import Iterator

from attrs import frozen

from cardtable import Amend, Board, Declarations, Draft, Layout, Move, Piles, Rule, Var, all_empty
from cardtable import Require, hookimpl

cardtable_extends = "downhill.py"


@frozen
class Dig(Rule):
    times: int

    def moves(self, board: Board) -> Iterator[Move]:
        for column in board.piles("tableau"):
            move = Move.shift(self.name, column, "c1")
            if self.refusal(board, move) is None:
                yield move

    def apply(self, draft: Draft, move: Move) -> None:
        draft.move_card(draft[move.source][0], move.source, move.target)
        draft.set("digs", draft.var("digs") + 1)

    def describe(self, layout: Layout) -> str:
        return f"The bottom card of a column may go to the cell, {self.times} times in a game."

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "shift" and move.target == "c1"

    def refusal(self, board: Board, move: Move) -> str | None:
        if board.pile(move.source).group != "tableau" or not board[move.source] or move.size > 1:
            return "the cell takes only the bottom card of a column"
        return "there are no digs left" if board.var("digs") == self.times else None

    def variables(self) -> list[Var]:
        return [Var("digs", choices=range(self.times + 1))]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Piles("cell", at=(2.5, 0), limit=1)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Dig("dig", 3, when=all_empty("cell")),
        Amend("found", source="tableau waste cell"),
        Require("goal", all_empty("cell")),
    ]
