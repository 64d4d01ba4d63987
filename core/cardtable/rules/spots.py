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


def check_some_piles(layout: Layout, piles: str) -> None:
    if not layout.select(piles):
        raise LoadError(f"{piles!r} names no pile, where one or more are needed")


def check_own_or_single(layout: Layout, piles: str) -> None:
    """`board.own` must be able to choose: the piles are the seats' own, or there is only one."""
    if any(pile.owner is None for pile in layout.select(piles)):
        layout.pile(piles)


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
            lifted = board.cards(move.source)[-1 if move.piles else -move.size :]
            found = (move.cards or lifted)[:1]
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
        number, end = (-self.index, "top") if self.index < 0 else (self.index + 1, "bottom")
        piles = named(self.piles, "or")
        if number > 1:
            return f"card {number} from the {end} of {piles}"
        return f"{'the' if is_of_the_move(self.piles) else 'a'} {end} card of {piles}"


MOVED = Spot(SOURCE, -1, moved=True)


def top_of(piles: str, number: int = 1) -> Spot:
    """The top card of each pile or, with 2, the card beneath it, and so on."""
    return Spot(piles, -_counted_from_one("top_of", number))


def bottom_of(piles: str, number: int = 1) -> Spot:
    """The bottom card of each pile or, with 2, the card that lies on it, and so on."""
    return Spot(piles, _counted_from_one("bottom_of", number) - 1)


def card_in(piles: str) -> Spot:
    """Any card of the piles."""
    return Spot(piles, None)


def _counted_from_one(word: str, number: int) -> int:
    if not isinstance(number, int) or number < 1:
        raise LoadError(f"{word}: number counts from 1, and cannot be {number!r}")
    return number
