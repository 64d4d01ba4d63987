"""Three Shuffles and a Draw: La Belle Lucie, with one draw of a buried card.

The rules are those of PySolFC. Many books allow the draw, or merci, only after the last redeal, and
from any depth.
"""

from collections.abc import Iterator

from attrs import frozen

from cardtable import ACE, DOWN, SAME_SUIT, UP, About, Board, Declarations, Draft, Gesture, Layout
from cardtable import Move, Pile, Rule, Var, hookimpl, var_is

cardtable_about = About("Three Shuffles and a Draw")
cardtable_extends = "la-belle-lucie"

HOME, BUILT = UP & SAME_SUIT, DOWN & SAME_SUIT


@hookimpl
def cardtable_layout() -> Declarations:
    return [Var("drawn", choices=(0, 1), shown_as=("not yet", "yes").__getitem__)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Merci("merci", when=var_is("drawn", 0).worded("there is only one draw in a game"))]


@frozen
class Merci(Rule):
    def moves(self, board: Board) -> Iterator[Move]:
        for fan in board.piles("tableau"):
            if len(board[fan]) > 1 and (target := next(takers(board, fan), None)):
                yield Move.tap(self.name, f"draw {fan}", fan, target)

    def apply(self, draft: Draft, move: Move) -> None:
        draft.move_card(draft[move.source][-2], move.source, move.target)
        draft.set("drawn", 1)

    def describe(self, layout: Layout) -> str:
        return "A column's second card from the top may be drawn, to go home or else to a column."

    def move_label(self, board: Board, move: Move) -> str:
        return f"Draw {board[move.source][-2].symbol}"

    def move_gesture(self, board: Board, move: Move) -> Gesture:
        return Gesture.select((move.source, len(board[move.source]) - 2), to=move.target)

    def move_from_text(self, board: Board, text: str) -> Move | None:
        tries = (Move.tap(self.name, f"draw {fan}", fan) for fan in board.piles("tableau"))
        return next((move for move in tries if move.text == text), None)

    def concerns(self, board: Board, move: Move) -> bool:
        return move.rule == self.name

    def refusal(self, board: Board, move: Move) -> str | None:
        if any(legal.text == move.text for legal in self.moves(board)):
            return None
        return "there must be a card beneath the top one, and it must fit home or on another column"


def takers(board: Board, fan: Pile) -> Iterator[Pile]:
    """The piles that would take the card beneath the fan's top one, foundations first."""
    card = board[fan][-2]
    for pile in board.piles("foundation"):
        if HOME(card, board[pile][-1]) if board[pile] else ACE(card):
            yield pile
    for pile in board.piles("tableau"):
        if pile is not fan and board[pile] and BUILT(card, board[pile][-1]):
            yield pile
