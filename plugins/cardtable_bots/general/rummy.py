"""Choosing a move in a game that declares `Melds`, by searching to the end of the turn."""

import random
from collections import Counter
from collections.abc import Sequence

from cardtable import HIDDEN, CardtableError, Melds, Move, Position, View

from ..hands import ends_hand, points_between
from ..scores import lead
from ..weights import FITTED
from .deadwood import DeadwoodJudge
from .turns import TurnSearch

LAST_DRAWS = 6
"""With so few cards in the stock, there is no time to wait for a better knock."""
_PER_CARD = 1
"""What a card costs even in a meld, so that melds are laid down where the rules allow it."""
_DECISIVE = 1000
"""More than any hand costs. It puts an ending above or below all the ways of playing on."""


def least_deadwood(view: View, melds: Melds) -> TurnSearch:
    """The search of a beginner, who counts deadwood and goes out as soon as possible."""
    own = view.game.layout.with_role("hand")[view.seat]

    def evaluate(position: Position) -> float:
        return -melds.deadwood(position[own]) - _PER_CARD * len(position[own])

    return TurnSearch(view, evaluate, _gain)


class RummySearch:
    """One decision. It weighs the hand kept, the discard, and whether to knock."""

    def __init__(self, view: View, melds: Melds) -> None:
        layout, self._view = view.game.layout, view
        hands, self._wastes = layout.with_role("hand"), layout.with_role("waste")
        self._own, self._next = hands[view.seat], hands[view.left_of(view.seat)]
        unseen = Counter(layout.deck.cards) - Counter(c.up for cards in view.known for c in cards)
        theirs = view.known[self._next.index]
        chance = theirs.count(HIDDEN) / (unseen.total() or 1)
        rounds = sum(len(view[pile]) for pile in self._wastes) / view.game.seats
        self._judge = DeadwoodJudge(
            melds, FITTED.melding, frozenset(unseen), theirs, chance, rounds
        )
        self._can_wait = sum(len(view[pile]) for pile in layout.with_role("stock")) > LAST_DRAWS

    def move(self, moves: Sequence[Move], rng: random.Random) -> Move:
        sample, held = self._view.sample(rng), self._view[self._own]
        search = TurnSearch(self._view, self._evaluate, self._ending)

        def value(move: Move) -> float:
            events = () if move.cards else sample.trace(move)[1]
            drawn = (e for e in events if e.kind == "move" and e.target == self._own.name)
            if not ends_hand(events) and any(self._view.top(e.source) is HIDDEN for e in drawn):
                return -self._judge.cost_after_drawing(held) - _PER_CARD * len(held)
            return search.value(sample, move)

        return max(moves, key=value)

    def _evaluate(self, position: Position) -> float:
        upcards = (position.top(pile) for pile in self._wastes)
        feeding = sum(self._judge.discard_cost(card.up) for card in upcards if card is not None)
        hand = position[self._own]
        cost = self._judge.hand_cost(*self._judge.melds.arrange(hand))
        return -cost - _PER_CARD * len(hand) - feeding

    def _ending(self, before: Position, move: Move, after: Position) -> float:
        kept = tuple(card for card in before[self._own] if card not in move.cards)
        if not any(points_between(before, after)):
            return 0  # the hand is void
        if not self._judge.melds.deadwood(kept):
            return _DECISIVE + _gain(before, move, after)
        # The undercut's bonus is what the knock would lose against the very same hand.
        contents = list(before.contents)
        contents[self._next.index] = kept
        try:
            tie = Position(before.game, contents, before.values)
            bonus = -_gain(tie, move, tie.play(move)) if self._can_wait else 0
        except CardtableError:  # the rules need not expect a card to be in two hands
            bonus = 0
        margin = self._judge.knock_margin(kept, bonus)
        return margin if margin > 0 else margin - _DECISIVE


def _gain(before: Position, move: Move, after: Position) -> float:
    return lead(after.game, before.turn, points_between(before, after))
