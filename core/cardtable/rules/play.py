"""`Play`: the seat to act chooses any card of its hand."""

from collections.abc import Iterable, Mapping
from typing import Self

from attrs import field, frozen

from ..model.board import Board
from ..model.draft import Draft
from ..model.layout import Layout
from ..model.moves import Move
from .base import Rule, counted


@frozen
class Play(Rule):
    """A card goes from the seat's own `source` pile to its own pile `to`, or to a shared one.

    The turn then passes, unless that pile has a limit and is not yet full.
    """

    source: str = "hand"
    to: str = field(kw_only=True)

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        for names in (self.source, self.to):
            if any(pile.owner is None for pile in layout.select(names)):
                layout.pile(names)
        return self

    def moves(self, board: Board) -> Iterable[Move]:
        hand, target = board.own(self.source), board.own(self.to)
        if target.limit is not None and len(board[target]) >= target.limit:
            return ()
        cards = dict.fromkeys(card for card in board[hand] if card.face_up)
        return [Move.play(self.name, hand.name, target.name, card) for card in cards]

    def apply(self, draft: Draft, move: Move) -> None:
        assert move.card is not None
        target = draft.pile(move.target)
        draft.move_card(move.card, move.source, target)
        if (
            draft.game.seats > 1
            and not self.ends_turn
            and len(draft[target]) >= (target.limit or 0)
        ):
            draft.pass_turn()

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "play"

    def refusal(self, board: Board, move: Move) -> str | None:
        if move.card is not None and move.card not in board[board.own(self.source)]:
            return f"the {move.card.name} is not in your {board.own(self.source).noun}"
        return None if self.moves(board) else f"{board.own(self.to)} is full"

    def describe(self, layout: Layout) -> str:
        hand, target = layout.select(self.source)[0], layout.select(self.to)[0]
        cards = counted(target.limit or 1, "card")
        whose = "their" if target.private else "the"
        return f"In turn, each player puts {cards} from their {hand.noun} on {whose} {target.noun}."
