"""Scoring for a patience. It depends on the path, so the table adds it up from events."""

from collections.abc import Iterable

from attrs import field, frozen

from ..model.board import Board
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Event
from .phrases import the


@frozen(field_transformer=validated)
class Points:
    """`amount` for each card that moves from `source` to `to`, or that is `turned` up.

    Either end of a move may be left open. With no piles named, it is the score at the start.
    """

    name: str
    amount: int
    source: str = field(default="", kw_only=True)
    to: str = field(default="", kw_only=True)
    turned: str = field(default="", kw_only=True)
    left_in: str = field(default="", kw_only=True)
    """Scores each card that lies in these piles when the game is over."""

    @property
    def at_start(self) -> bool:
        return not (self.source or self.to or self.turned or self.left_in)

    def earned(self, events: Iterable[Event], layout: Layout) -> int:
        def among(names: str, pile: str) -> bool:
            return not names or layout.pile(pile) in layout.select(names)

        cards = 0
        for event in events:
            if event.kind == "turn" and self.turned:
                cards += among(self.turned, event.target) and event.cards[0].face_up
            elif event.kind == "move" and (self.source or self.to):
                moved = among(self.source, event.source) and among(self.to, event.target)
                cards += len(event.cards) * moved
        return self.amount * cards

    def _earned_at_end(self, board: Board) -> int:
        return self.amount * len(board.cards(self.left_in))

    def _check(self, layout: Layout) -> None:
        layout.select(f"{self.source} {self.to} {self.turned} {self.left_in}")

    def describe(self, layout: Layout) -> str:
        if self.at_start:
            return f"The score starts at {self.amount}."
        ends = (("from", self.source), ("to", self.to))
        path = " ".join(f"{word} {the(layout, names)}" for word, names in ends if names)
        cards = [
            path and f"moved {path}",
            self.turned and f"turned up in {the(layout, self.turned)}",
            self.left_in and f"that ends the game in {the(layout, self.left_in)}",
        ]
        return f"A card {', or '.join(filter(None, cards))} scores {self.amount}."
