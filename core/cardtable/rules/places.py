"""How a condition points at piles and cards, including those of the move that it is asked about."""

from attrs import frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.cards import Cards
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from ..model.piles import Pile
from ..words import listed

SOURCE = "<source>"
"""In a condition, in place of piles: the pile that the move takes cards from."""
TARGET = "<target>"
"""In a condition, in place of piles: the pile that the move's cards go to."""

_OF_THE_MOVE = {SOURCE: "the pile that it leaves", TARGET: "the pile that it goes to"}


def is_of_the_move(piles: str) -> bool:
    return piles in _OF_THE_MOVE


def piles_meant(board: Board, piles: str, move: Move | None) -> tuple[Pile, ...]:
    if move is not None and piles in _OF_THE_MOVE:
        piles = move.source if piles == SOURCE else move.target
    return board.game.layout.select(piles)


def check_piles(layout: Layout, piles: str) -> None:
    if piles not in _OF_THE_MOVE:
        layout.select(piles)


def named(piles: str, joiner: str = "and") -> str:
    """Piles in a condition's reason: "the stock and waste", "t1 to t4"."""
    if piles in _OF_THE_MOVE:
        return _OF_THE_MOVE[piles]
    names = listed(piles.split() or ["nothing"], joiner).replace("..", " to ")
    return names if piles.partition(" ")[0][-1:].isdigit() else f"the {names}"


@frozen(field_transformer=validated)
class Spot:
    """A card in each of some piles. Make one with `top_of`, `bottom_of` or `card_in`."""

    piles: str
    index: int | None
    """From 0 at the bottom, or from -1 at the top. None stands for any card of the pile."""
    moved: bool = False
    """It is the card that the move plays or, of a run, the lowest card lifted."""

    def cards(self, board: Board, move: Move | None) -> Cards:
        """The face-up cards at this spot."""
        if self.moved and move is not None:
            found = move.cards[:1] or board[move.source][-1 if move.piles else -move.size :][:1]
        else:
            found = ()
            for pile in piles_meant(board, self.piles, move):
                held, index = board.contents[pile.index], self.index
                found += held if index is None else held[index : index + 1 or None]
        return tuple([card for card in found if card.face_up])

    def __str__(self) -> str:
        if self.moved:
            return "the card"
        if self.index is None:
            return f"a card in {named(self.piles, 'or')}"
        place = {-1: "top card", 0: "bottom card"}.get(self.index, f"card number {self.index + 1}")
        return (
            f"{'the' if is_of_the_move(self.piles) else 'a'} {place} of {named(self.piles, 'or')}"
        )


MOVED = Spot(SOURCE, -1, moved=True)


def top_of(piles: str) -> Spot:
    return Spot(piles, -1)


def bottom_of(piles: str, number: int = 1) -> Spot:
    """The bottom card, or the card so far up: 2 is the one that lies on it."""
    if not isinstance(number, int) or number < 1:
        raise LoadError(f"bottom_of: number counts from 1, and cannot be {number!r}")
    return Spot(piles, number - 1)


def card_in(piles: str) -> Spot:
    return Spot(piles, None)
