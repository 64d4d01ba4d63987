"""`Refill`, which fills spaces by itself, and `Flip`, which turns a card by hand."""

from collections.abc import Iterable, Mapping
from typing import Self

from attrs import field, frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.draft import Draft
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from ..words import counted
from .base import Rule, StandardRule
from .card_effects import has_room
from .phrases import in_turn, the


@frozen(field_transformer=validated)
class Refill(StandardRule):
    """An empty pile takes the top card, face up, of the first `source` pile that has one."""

    source: str
    to: str = field(default="tableau", kw_only=True)
    size: int = field(default=1, kw_only=True)
    """So many cards come, one by one."""
    longest: bool = field(default=False, kw_only=True)
    """They come from the source with the most cards, or the first of those that are level."""
    auto: bool = field(default=True, kw_only=True)

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        if set(layout.select(self.source)) & set(layout.select(self.to)):
            raise LoadError("a pile cannot both give to a refill and take from it")
        if self.size < 1:
            raise LoadError(f"size is a number from 1, not {self.size}")
        return self

    def moves(self, board: Board) -> Iterable[Move]:
        contents = board.contents
        if not (spaces := [pile for pile in board.piles(self.to) if not contents[pile.index]]):
            return ()
        piles = board.piles(self.source)
        if not (givers := [p for p in piles if contents[p.index] and not board.is_covered(p)]):
            return ()
        giver = max(givers, key=lambda pile: len(board[pile])) if self.longest else givers[0]
        return [Move.shift(self.name, giver, space) for space in spaces]

    def apply(self, draft: Draft, move: Move) -> None:
        for _ in range(self.size):
            if draft[move.source] and has_room(draft, draft.pile(move.target)):
                draft.move(move.source, move.target, face_up=True)
        self._finish(draft)

    def describe(self, layout: Layout) -> str:
        source = in_turn(layout, self.source)
        if self.longest:
            which = "the fullest, or the first of those that are level"
            source = f"{the(layout, self.source)}: {which}"
        takes = f"{'takes' if self.auto else 'may take'} {counted(self.size, 'card')}"
        return f"When {the(layout, self.to)} is empty, it {takes} from {source}."


@frozen(field_transformer=validated)
class Flip(StandardRule):
    """A face-down top card is turned up: `flip t3`. Its piles need `facing="manual"`."""

    source: str = "tableau"

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        if any(pile.facing != "manual" for pile in layout.select(self.source)):
            raise LoadError(f'to turn cards by a rule, give {self.source!r} facing="manual"')
        return self

    def moves(self, board: Board) -> Iterable[Move]:
        tops = ((pile, board.top(pile)) for pile in board.piles(self.source))
        down = [pile for pile, top in tops if top is not None and not top.face_up]
        return [self._move(pile.name) for pile in down if not board.is_covered(pile)]

    def apply(self, draft: Draft, move: Move) -> None:
        draft.turn_over(move.source)
        self._finish(draft)

    def move_from_text(self, board: Board, text: str) -> Move | None:
        moves = (self._move(pile.name) for pile in board.piles(self.source))
        return next((move for move in moves if move.text == text), None)

    def move_label(self, board: Board, move: Move) -> str:
        return f"Turn up the top card of {the(board.game.layout, move.source)}"

    def concerns(self, board: Board, move: Move) -> bool:
        return move.rule == self.name

    def refusal(self, board: Board, move: Move) -> str | None:
        return None if move in self.moves(board) else f"{move.source} has no card to turn up"

    def describe(self, layout: Layout) -> str:
        verb = "turns up" if self.auto else "may be turned up"
        return f"A face-down card on top of {the(layout, self.source)} {verb}."

    def _move(self, pile: str) -> Move:
        return Move.tap(self.name, f"flip {pile}", pile)
