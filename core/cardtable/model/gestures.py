"""Gestures and prompts, through which a front end offers moves without knowing any rule."""

from typing import Literal, NamedTuple

from attrs import frozen

from .board import Board
from .moves import Move
from .piles import Pile


class Gesture(NamedTuple):
    """How a move is made by hand. Make one with the four methods."""

    kind: Literal["drag", "select", "tap", "button"]
    cards: tuple[tuple[str, int], ...] = ()
    """The cards handled, each as its pile's name and its index there."""
    pile: str = ""
    """Where the cards go, or the pile that is tapped."""

    @classmethod
    def drag(cls, board: Board, source: Pile | str, target: Pile | str, size: int = 1) -> "Gesture":
        """The top cards of one pile are dragged to another."""
        held, name = len(board[source]), board.pile(source).name
        lifted = tuple((name, index) for index in range(max(held - size, 0), held))
        return cls("drag", lifted, board.pile(target).name)

    @classmethod
    def select(cls, *cards: tuple[Pile | str, int], to: Pile | str = "") -> "Gesture":
        """One or more cards are picked, wherever they lie."""
        return cls("select", tuple((str(pile), index) for pile, index in cards), str(to))

    @classmethod
    def tap(cls, pile: Pile | str) -> "Gesture":
        return cls("tap", (), str(pile))

    @classmethod
    def button(cls) -> "Gesture":
        """A button that shows the move's label is pressed."""
        return cls("button")


@frozen
class Prompt:
    """What the seat to act is asked."""

    text: str
    count: int = 1
    """How many more moves make up this turn. They are chosen, and undone, together."""
    chosen: int = 0
    """How many of the turn's moves are already made."""
    recipient: int | None = None
    """The seat that will get the chosen cards."""


def usual_gesture(board: Board, move: Move) -> Gesture:
    """The gesture for a move made by one of `Move`'s methods. Any other gets a button."""
    if move.kind == "shift":
        return Gesture.drag(board, move.source, move.target, move.size)
    if piles := move.piles:
        tops = ((pile, len(board[pile]) - 1) for pile in piles)
        return Gesture.select(*tops, to=move.target if move.kind == "group" else "")
    if move.cards and move.source:
        held: list[object] = list(board[move.source])
        places = []
        for card in (card for card in move.cards if card in held):
            places.append((move.source, held.index(card)))
            held[places[-1][1]] = None  # with two packs, the move may name this card twice
        if places:
            return Gesture.select(*places, to=move.target)
    if move.kind in ("deal", "tap") and move.source:
        return Gesture.tap(board.pile(move.source))
    return Gesture.button()
