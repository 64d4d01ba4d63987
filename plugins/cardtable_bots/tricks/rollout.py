"""Playing a hand out in the model, and scoring it."""

import random
from collections.abc import Sequence
from functools import lru_cache

from cardtable import Position

from ..weights import Weights
from .avoiding import Avoiding
from .hand import NOBODY, Hand
from .masks import each
from .model import TrickModel
from .scoring import Scorer
from .taking import Taking

_TEMPTING = 2
"""With so few losers, a seat that has taken all the penalties so far goes for the rest."""

Wants = dict[object, Sequence[bool]]


class Rollouts:
    """Plays out hands under one contract: the trumps, bids and seats in play of a position.

    Contracts that differ only in other seats' bids may share `wants`, which is slow to work out.
    """

    def __init__(
        self, model: TrickModel, start: Position, weights: Weights, wants: Wants | None = None
    ) -> None:
        self._model, self._start, self._scorer = model, start, Scorer(start)
        self.rules, self.values = model.settled(start)
        self._points = _known_points(model, contract_of(start))
        self.outcomes: set[tuple[int, ...]] = set()
        """Those that have been scored here, whether or not they were known already."""
        self._counted = sum(self.values.kinds)
        self.policy: Avoiding | Taking
        if self.values.are_avoided:
            self.policy = Avoiding(self.values, weights.avoiding)
        else:
            shared = {} if wants is None else wants
            each_seat = [self._wants(seat, shared) for seat in range(start.game.seats)]
            self.policy = Taking(self.values, weights.taking, each_seat)

    def points(self, won: Sequence[int]) -> tuple[int, ...]:
        key = tuple([(cards & kind).bit_count() for cards in won for kind in self.values.kinds])
        self.outcomes.add(key)
        if key not in self._points:
            counted = [cards & self._counted for cards in won]
            self._points[key] = self._model.points(self._scorer, self.rules, counted)
        return self._points[key]

    def play_out(self, hand: Hand, me: int, sweeping: bool, slips: int) -> tuple[int, ...]:
        """Finish the hand, and return the points. Another seat sweeps if its hand comes right.

        Real opponents are less predictable than the policy. So when n cards are left and bit n of
        `slips` is set, one that is avoiding penalties plays an arbitrary card.
        """
        policy, counted = self.policy, self._counted
        if isinstance(policy, Taking):
            while hand.tricks_left:
                cards = hand.legal()
                hand.play(policy.choose(hand, cards) if cards & (cards - 1) else cards)
            return self.points(hand.won)
        sweeper, weighed, may_sweep = me if sweeping else NOBODY, 0, self.values.sweep_pays
        while hand.tricks_left and (hand.unplayed & counted or hand.trick):
            cards, seat = hand.legal(), hand.turn
            if seat == hand.taker and seat != me and may_sweep and hand.won[seat] != weighed:
                weighed = hand.won[seat]
                if policy.losers(hand.held[seat], hand.unplayed ^ hand.held[seat]) <= _TEMPTING:
                    sweeper = seat
            if not cards & (cards - 1):
                card = cards
            elif seat == sweeper and hand.taker in (NOBODY, seat):
                card = policy.sweep(hand, cards)
            elif seat != me and slips >> hand.unplayed.bit_count() & 1:
                card = each(cards)[slips % cards.bit_count()]
            else:
                card = policy.choose(hand, cards)
            hand.play(card)
        return self.points(hand.won)

    def _wants(self, seat: int, known: Wants) -> Sequence[bool]:
        """For each number of tricks, whether the seat could do at least as well with more."""
        start, size = self._start, self.rules.size
        variables = zip(start.game.layout.variables, start.values, strict=True)
        key = seat, *(v[seat] if var.owned and isinstance(v, tuple) else v for var, v in variables)
        if key not in known:
            cards = sum(len(start[p]) for p in start.game.layout.with_role("trick", "won"))
            held = len(start[start.game.layout.with_role("hand")[start.turn]])
            tricks = cards // size + held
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
def _known_points(model: TrickModel, contract: object) -> dict[tuple[int, ...], tuple[int, ...]]:
    """The points for each outcome, kept from one move to the next."""
    return {}


def draw_slips(rng: random.Random) -> int:
    """For `play_out`: one play in four is a slip."""
    return rng.getrandbits(54) & rng.getrandbits(54)
