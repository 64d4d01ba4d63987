"""Rules of thumb for all that comes before the first trick: bids, trumps, passes and discards."""

from math import sqrt
from typing import NamedTuple

from cardtable import Board, Move, Position

from ..hands import ends_hand, held_by
from ..weights import BiddingWeights
from .model import TrickModel, plays_to_trick, turned_up
from .strength import strength_for

_LONGEST_AUCTION = 100


class Meaning(NamedTuple):
    """What a choice does."""

    trumps: str
    """The suit that it names, if it names one."""
    is_alone: bool
    """Whether it leaves a seat out of play."""


class Bidder:
    """Chooses for any seat of one hand, reading only that seat's cards and the table."""

    def __init__(self, model: TrickModel, weights: BiddingWeights) -> None:
        self._model, self._weights = model, weights
        self._meanings: dict[tuple[int, Move], Meaning] = {}
        self.moves_made = 0

    def finish(self, position: Position, move: Move) -> tuple[Position, bool]:
        """Make the move and those that follow it. The flag says whether tricks are now played."""
        for _ in range(_LONGEST_AUCTION):
            position, events = position.trace(move)
            self.moves_made += 1
            if ends_hand(events) or position.is_over:
                break
            if plays_to_trick(position, position.legal_moves()):
                return position, True
            move = self.choose(position)
        return position, False

    def choose(self, position: Position) -> Move:
        moves, w = position.legal_moves(), self._weights
        if all(move.card for move in moves):
            return self._part_with(position)
        size = len(held_by(position, position.turn))
        if bids := {tricks: m for m in moves if (tricks := tricks_bid(m, size)) is not None}:
            order, suits = self._model.order, position.game.layout.deck.suits
            is_open = order.trumps and not order.trump_suit(position)  # the bidder may name them
            hoped = w.boldness * max(
                self.tricks(position, s) for s in (suits if is_open else [None])
            )
            others = [move for move in moves if move not in bids.values()]
            if others and hoped < min(bids):
                return others[0]
            return bids[min(bids, key=lambda tricks: abs(tricks - hoped))]

        def appeal(move: Move) -> float:
            trumps, is_alone = self._meaning(position, move)
            if not trumps and not is_alone:
                return 0
            needed = tricks_needed(w, size, position.game.seats, is_alone)
            return self.tricks(position, trumps or None) - needed

        return max(moves, key=appeal)

    def tricks(self, board: Board, trumps: str | None = None) -> float:
        """How many tricks the seat to act can expect, with these trumps or those on the board."""
        rules, values = self._model.rules_for(board, trumps)
        held = rules.pack.mask(cards := held_by(board, board.turn))
        if trumps and board.turn == board.dealer:  # by custom the dealer gets a turned-up trump
            held |= rules.pack.mask(turned_up(board)) & rules.pack.trumps
        return strength_for(rules, values, len(cards)).tricks(held)

    def _part_with(self, position: Position) -> Move:
        """Pass or discard the most dangerous card or, where tricks are wanted, the weakest."""
        rules, values = self._model.rules_for(position)
        moves = {rules.pack.bit[m.card]: m for m in position.legal_moves() if m.card}
        if values.are_avoided:
            return moves[max(moves, key=values.danger)]
        pack = rules.pack
        return moves[min(moves, key=lambda card: (card & pack.trumps > 0, pack.height[card]))]

    def _meaning(self, position: Position, move: Move) -> Meaning:
        if (key := (position.turn, move)) not in self._meanings:
            after, events = position.trace(move)
            trumps = self._model.order.trump_suit(after)
            is_named = trumps != self._model.order.trump_suit(position) or trumps == move.value
            is_alone = len(after.seats_in_play) < len(position.seats_in_play)
            self._meanings[key] = Meaning(trumps * (is_named and not ends_hand(events)), is_alone)
        return self._meanings[key]


def tricks_bid(move: Move, hand_size: int) -> int | None:
    """The number in a choice such as `bid 3`, if a hand could take that many tricks."""
    number = None if move.card else move.value
    return number if isinstance(number, int) and 0 <= number <= hand_size else None


def tricks_needed(weights: BiddingWeights, size: int, seats: int, is_alone: bool) -> float:
    """What a hand of this size should expect to take, for naming trumps or for playing alone."""
    return weights.alone * size if is_alone else size / seats + weights.trumps * sqrt(size)
