"""What a seat can see of the table at one moment."""

from ..model.board import Board
from ..model.cards import FACE_DOWN, HIDDEN, Cards
from ..model.failures import call_author
from ..model.piles import Pile
from ..model.variables import Value, Var


def as_seen_by(seat: int, pile: Pile, cards: Cards) -> Cards:
    if pile.private and pile.owner != seat:
        return (HIDDEN,) * len(cards)
    if not cards or max(cards) < FACE_DOWN:
        return cards
    return tuple([card if card < FACE_DOWN else HIDDEN for card in cards])


def is_sealed(variable: Var, board: Board) -> bool:
    return variable.sealed is not None and bool(call_author(variable.name, variable.sealed, board))


def value_seen_by(seat: int, variable: Var, value: Value, board: Board) -> Value:
    start = variable.start
    if is_sealed(variable, board) and isinstance(value, tuple) and isinstance(start, tuple):
        value = (*start[:seat], value[seat], *start[seat + 1 :])
    return start if variable.secret else value
