"""`Refill`: an empty pile is filled from another, by default automatically."""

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
