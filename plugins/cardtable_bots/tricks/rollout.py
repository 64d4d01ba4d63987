"""Playing a hand out in the model, and scoring it."""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardtable import Position

from ..hands import held_by
from ..weights import Weights
from .avoiding import Avoiding, avoiding_for
from .hand import NOBODY, Hand
from .masks import each
from .model import TrickModel
from .scoring import Carried, Scorer
from .taking import Taking

_TEMPTING = 2
"""With so few losers, a seat that has taken all the penalties so far goes for the rest."""

Wants = dict[object, Sequence[bool]]


class Luck(NamedTuple):
    """What is drawn with a sampled deal, and is the same for each choice tried on it."""

    slips: int = 0
    """If bit n is set, then with n cards left an opponent who avoids penalties plays any card.

    Real opponents are less predictable than the policy.
    """
    carried: Carried = ()

    @classmethod
    def draw(cls, rng: random.Random, carried: Carried = ()) -> "Luck":
        """One play in four is a slip."""
        return cls(rng.getrandbits(54) & rng.getrandbits(54), carried)


class Rollouts:
    """Plays out hands under one contract: the trumps, bids and seats in play of a position.

    Contracts that differ only in other seats' bids may share `wants`, which is slow to work out.
    """

    def __init__(
        self, model: TrickModel, start: Position, weights: Weights, wants: Wants | None = None
    ) -> None:
        self._model, self._start, self._scorer = model, start, Scorer(start)
        self.rules, self.values = model.rules_for(start)
        self._points = _known_points(model, contract_of(start))
        self.outcomes: set[object] = set()
        """Those that have been scored here, whether or not they were known already."""
        self._counted = sum(self.values.kinds)
        self.policy: Avoiding | Taking
        if self.values.are_avoided:
            self.policy = avoiding_for(self.values, weights.avoiding)
        else:
            shared = {} if wants is None else wants
            each_seat = [self._wants(seat, shared) for seat in range(start.game.seats)]
            self.policy = Taking(self.values, weights.taking, each_seat)
        self.choosers = [self.policy.choose] * start.game.seats
        """How each seat picks its card."""

    def points(self, won: Sequence[int], carried: Carried = ()) -> tuple[int, ...]:
        key = carried, *[(cards & kind).bit_count() for cards in won for kind in self.values.kinds]
        self.outcomes.add(key)
        if key not in self._points:
            counted = [cards & self._counted for cards in won]
            self._points[key] = self._model.points(self._scorer, self.rules, counted, carried)
        return self._points[key]

    def play_out(self, hand: Hand, me: int, luck: Luck, sweeping: bool = False) -> tuple[int, ...]:
        """Finish the hand, and return the points. Another seat sweeps if its hand comes right."""
        policy, counted, choosers, slips = self.policy, self._counted, self.choosers, luck.slips
        if isinstance(policy, Taking):
            while hand.tricks_left:
                cards = hand.legal()
                hand.play(choosers[hand.turn](hand, cards) if cards.bit_count() > 1 else cards)
            return self.points(hand.won, luck.carried)
        sweeper, weighed, may_sweep = me if sweeping else NOBODY, 0, self.values.sweep_pays
        while hand.trick or (hand.tricks_left and hand.unplayed & counted):
            cards, seat = hand.legal(), hand.turn
            if seat == hand.taker and seat != me and may_sweep and hand.won[seat] != weighed:
                weighed, held = hand.won[seat], hand.held[seat]
                if self.values.losers(held, hand.unplayed ^ held) <= _TEMPTING:
                    sweeper = seat
            if cards.bit_count() == 1:
                card = cards
            elif seat == sweeper and hand.taker in (NOBODY, seat):
                card = policy.sweep(hand, cards)
            elif seat != me and slips >> hand.unplayed.bit_count() & 1:
                card = each(cards)[slips % cards.bit_count()]
            else:
                card = choosers[seat](hand, cards)
            hand.play(card)
        return self.points(hand.won, luck.carried)

    def _wants(self, seat: int, known: Wants) -> Sequence[bool]:
        """For each number of tricks, whether the seat could do at least as well with more."""
        start, size = self._start, self.rules.size
        variables = zip(start.game.layout.variables, start.values, strict=True)
        key = seat, *(v[seat] if var.owned and isinstance(v, tuple) else v for var, v in variables)
        if key not in known:
            cards = sum(len(start[p]) for p in start.game.layout.with_role("trick", "won"))
            tricks = cards // size + len(held_by(start, start.turn))
            known[key] = [True] * (tricks + 1)
            if seat in start.seats_in_play and not self.values.bonuses:
                scores = [self._score_with(seat, own, tricks) for own in range(tricks + 1)]
                known[key] = [max(scores[n + 1 :], default=s) >= s for n, s in enumerate(scores)]
        return known[key]

    def _score_with(self, seat: int, own: int, tricks: int) -> int:
        """The seat's score, higher being better, if the others share the remaining tricks."""
        others = [other for other in self._start.seats_in_play if other != seat]
        won, size = [0] * self._start.game.seats, self.rules.size
        for n in range(tricks):
            won[seat if n < own else others[n % len(others)]] |= ((1 << size) - 1) << n * size
        points = self.points(won)[seat]
        return -points if self._start.game.goal.best == "lowest" else points


def contract_of(start: Position) -> tuple[object, ...]:
    """The variables that the play and the scoring of a hand may depend on."""
    variables = zip(start.game.layout.variables, start.values, strict=True)
    return tuple(value for var, value in variables if var.name not in ("seed", "turn", "scores"))


@lru_cache(maxsize=32)
def _known_points(model: TrickModel, contract: object) -> dict[object, tuple[int, ...]]:
    """The points for each outcome, kept from one move to the next."""
    return {}
