"""`Match`: two free cards that make a pair are removed together."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import Self

from attrs import field, frozen

from ..model.board import Board
from ..model.draft import Draft
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from ..model.relations import Relation
from .base import Rule, StandardRule, why_stuck
from .phrases import the
from .shift_tables import tabulate


@frozen(field_transformer=validated)
class Match(StandardRule):
    """The top cards of two `source` piles go to the pile `to` if they are a `pair`, either way."""

    source: str
    pair: Relation = field(kw_only=True)
    to: str = field(default="foundation", kw_only=True)
    ordered: bool = field(default=False, kw_only=True)
    """The cards land as the relation has them, with the one "beneath" first."""

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        layout.select(self.source)
        layout.pile(self.to)
        return self

    def moves(self, board: Board) -> Iterable[Move]:
        pairs = tabulate(self.pair, board.game.layout.deck)
        free = [(p, board[p][-1]) for p in board.piles(self.source) if not why_stuck(board, p)]
        return [
            Move.pair(self.name, first, second)
            for (first, one), (second, other) in combinations(free, 2)
            if pairs[one] >> other & 1 or pairs[other] >> one & 1
        ]

    def apply(self, draft: Draft, move: Move) -> None:
        first, second = move.source, move.target
        if self.ordered and not self.pair(draft[second][-1], draft[first][-1]):
            first, second = second, first
        draft.move(first, self.to)
        draft.move(second, self.to)
        self._finish(draft)

    def concerns(self, board: Board, move: Move) -> bool:
        names = {pile.name for pile in board.piles(self.source)}
        return move.kind == "pair" and {move.source, move.target} <= names

    def refusal(self, board: Board, move: Move) -> str | None:
        first, second = board.pile(move.source), board.pile(move.target)
        if first is second:
            return "a pair needs cards from two piles"
        if reason := why_stuck(board, first) or why_stuck(board, second):
            return reason
        one, other = board[first][-1], board[second][-1]
        if self.pair(one, other) or self.pair(other, one):
            return None
        return f"the {one.name} and the {other.name} are no pair: one must be {self.pair}"

    def describe(self, layout: Layout) -> str:
        covers = any(pile.covered_by for pile in layout.select(self.source))
        return (
            (
                f"Two free cards, each from {the(layout, self.source)}, "
                f"go to {the(layout, self.to)} together if one is {self.pair}."
            )
            + " A card is free once no other covers it." * covers
            + " They land in that order." * self.ordered
        )
