"""Judging a turn in a game that declares `Melds`: the hand kept, the discard, and when to knock."""

from collections import Counter

from cardtable import HIDDEN, CardtableError, Melds, Move, Position, View

from ..hands import points_between
from ..stakes import lead
from ..weights import FITTED
from .melding import expected_deadwood, uses
from .turns import Turns

_FEEDING = 4
"""What a discard costs, in deadwood, for each meld that the next seat could use it in."""
_WASTED_DRAW = 6
"""What it costs to take an upcard that melds with nothing, in place of a draw that might."""
_LEFT_PER_ROUND = 0.85
"""A sampled hand is unimproved. This share of its deadwood is taken to outlast each round."""
_LAST_DRAWS = 6
"""With so few cards in the stock, there is no time to wait for a better knock."""
_NEVER = 1000


class RummyJudge:
    def __init__(self, view: View, melds: Melds) -> None:
        layout, self._view, self._melds = view.game.layout, view, melds
        hands, self._wastes = layout.with_role("hand"), layout.with_role("waste")
        self._own, self._next = hands[view.seat], hands[view.left_of(view.seat)]
        unseen = Counter(layout.deck.cards) - Counter(c.up for cards in view.known for c in cards)
        self._unseen, theirs = set(unseen), view.known[self._next.index]
        self._chances = dict.fromkeys(unseen, theirs.count(HIDDEN) / (unseen.total() or 1))
        self._chances |= {card: 1.0 for card in theirs if card is not HIDDEN}
        self._upcards = {card for pile in self._wastes for card in view[pile][-1:]}
        self._rounds = sum(len(view[pile]) for pile in self._wastes) / view.game.seats
        self._can_wait = sum(len(view[pile]) for pile in layout.with_role("stock")) > _LAST_DRAWS

    def plain_turns(self) -> Turns:
        """For a beginner, who counts deadwood and goes out as soon as possible."""
        return Turns(self._view, lambda end: -self._melds.deadwood(end[self._own]), self._gain)

    def turns(self) -> Turns:
        return Turns(self._view, self._evaluate, self._ending)

    def _evaluate(self, position: Position) -> float:
        melds, deck, hand = self._melds, position.game.layout.deck, position[self._own]
        cost = expected_deadwood(melds, deck, hand, self._unseen.difference(hand), FITTED.melding)
        for card in filter(None, map(position.top, self._wastes)):
            cost += _FEEDING * uses(melds, deck, card, self._chances)
        for card in self._upcards.intersection(hand):
            cost += _WASTED_DRAW * (card in melds.arrange(hand)[1])
        return -cost

    def _gain(self, before: Position, move: Move, after: Position) -> float:
        return lead(after.game, self._view.seat, points_between(before, after))

    def _ending(self, before: Position, move: Move, after: Position) -> float:
        """A hand that could knock can also undercut, so it waits if that is worth more."""
        gain = self._gain(before, move, after)
        kept = tuple(card for card in before[self._own] if card not in move.cards)
        if gain <= 0 or not self._can_wait or not self._melds.deadwood(kept):
            return gain
        # The undercut's bonus is what the knock would lose against the very same hand.
        contents = list(before.contents)
        contents[self._next.index] = kept
        try:
            tie = Position(before.game, contents, before.values)
            bonus = -self._gain(tie, move, tie.play(move))
        except CardtableError:  # the rules need not expect a card to be in two hands
            return gain
        likely: float = gain * _LEFT_PER_ROUND**self._rounds
        return likely if likely > bonus else likely - _NEVER
