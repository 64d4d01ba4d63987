"""`Flip`: the player turns up a face-down card."""

from collections.abc import Iterable, Mapping
from typing import Self

from attrs import frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.draft import Draft
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from .base import Rule, StandardRule
from .phrases import the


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
