"""The protocol that every move rule follows, ours or an author's."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Self

from attrs import field, frozen

from ..model.board import Board
from ..model.draft import Draft
from ..model.layout import Layout
from ..model.moves import Move
from ..model.piles import Pile
from ..model.variables import Var
from .conditions import Need, as_needs, listed


@frozen
class Rule(ABC):
    """A kind of move. Subclass it with `attrs.frozen`, and write `moves`, `apply` and `describe`.

    The game applies `when`, `prefer`, `auto` and `ends_turn` to every rule alike.
    """

    name: str
    when: tuple[Need, ...] = field(default=(), converter=as_needs, kw_only=True)
    """Conditions that must all hold."""
    prefer: tuple[Need, ...] = field(default=(), converter=as_needs, kw_only=True)
    """To meet if you can: each, in order, narrows the moves unless none would be left."""
    auto: bool = field(default=False, kw_only=True)
    """The move makes itself after the deal and after every move, and is never offered."""
    ends_turn: bool = field(default=False, kw_only=True)

    @abstractmethod
    def moves(self, board: Board) -> Iterable[Move]:
        """The moves that the rule offers, in a stable order."""

    @abstractmethod
    def apply(self, draft: Draft, move: Move) -> None:
        """Make one of those moves."""

    @abstractmethod
    def describe(self, layout: Layout) -> str:
        """The rule in a sentence or two, for the rules page."""

    def concerns(self, board: Board, move: Move) -> bool:
        """Whether a move that a player tried is of this rule's kind, legal or not."""
        return False

    def refusal(self, board: Board, move: Move) -> str | None:
        """Why a move that concerns the rule is not among its `moves`, or None if it is.

        A shift's size is 0 if the player did not say how many cards to move.
        """
        return None

    def variables(self) -> Iterable[Var]:
        """The variables that the rule keeps. They join the layout."""
        return ()

    def resolve(self, layout: Layout, rules: "Mapping[str, Rule]") -> Self:
        """Called once at load: check names, and return the rule as it will be used."""
        return self


def why_stuck(board: Board, pile: Pile) -> str | None:
    """Why the pile's top card cannot be played at all, if it cannot."""
    cards = board[pile]
    if pile.owner not in (None, board.turn):
        return f"{pile} is another player's"
    if not cards:
        return f"{pile} is empty"
    if board.is_covered(pile):
        return f"{pile} is still covered"
    return None if cards[-1].face_up else f"the top card of {pile} is face down"


def counted(number: int, noun: str) -> str:
    """A number of things in a sentence: "one card", "3 cards"."""
    return f"one {noun}" if number == 1 else f"{number} {noun}s"


def the(layout: Layout, names: str) -> str:
    """Piles in a sentence: "a column or the waste"."""
    phrases = []
    for name in names.split():
        piles = layout.select(name)
        if len(piles) > 1:
            phrases.append(f"{'an' if piles[0].noun[0] in 'aeiou' else 'a'} {piles[0].noun}")
        elif piles:
            alone = len(layout.select(piles[0].group)) == 1
            phrases.append(f"the {piles[0].noun}" if alone else name)
    return listed(phrases or ["no pile"], "or")
