"""Judging hands, discards and knocks in a game that declares `Melds`."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations

from attrs import frozen

from cardtable import Card, Cards, Deck, Melds

from ..weights import MeldingWeights

_PACK, _THREE = Deck().cards, Melds(least=3)


@frozen
class DeadwoodJudge:
    """Costs, in points of deadwood, from what one seat knows at the start of its turn."""

    melds: Melds
    weights: MeldingWeights
    unseen: frozenset[Card]
    theirs: Collection[Card]
    """The cards that the next seat is known to hold."""
    chance: float
    """The chance that it holds any one of the unseen cards."""
    rounds: float
    """How many turns each seat has had."""

    def hand_cost(self, made: Sequence[Cards], loose: Cards) -> float:
        """The loose cards' deadwood, less for each out: an unseen card that would meld some."""
        w, outs = self.weights, dict.fromkeys(loose, 0)
        for one, other in combinations(loose, 2):
            if thirds := _thirds(one, other):
                outs[one] += (count := len(thirds & self.unseen))
                outs[other] += count
        kept = 1 - w.per_out * (1 - w.fading) ** self.rounds
        cost = sum([(self.melds.value(c) + w.unmatched) * kept ** outs[c] for c in loose])
        extensions = sum([len(_extensions(meld) & self.unseen) for meld in made])
        return cost - w.extension * extensions

    def cost_after_drawing(self, hand: Cards) -> float:
        """What the hand is expected to cost after drawing an unseen card and discarding."""
        cost = self.hand_cost(*self.melds.arrange(hand))
        return cost - self.weights.draw - self.weights.draw_share * cost

    def discard_cost(self, card: Card) -> float:
        """It grows with the number of melds that the next seat is likely to make with the card."""
        w, cost = self.weights, 0.0
        for one, other in _pairs_for(card):
            if one in self.unseen and other in self.unseen:
                cost += w.feeding * self.chance**2
            elif one in self.theirs or other in self.theirs:
                cost += w.feeding_known * self._chance_of(one) * self._chance_of(other)
        return cost

    def knock_margin(self, hand: Cards, undercut_bonus: float) -> float:
        """How much more a knock with this hand is worth than waiting to undercut or go gin."""
        w, deadwood = self.weights, self.melds.deadwood(hand)
        theirs = w.their_deadwood * len(hand) * (1 - w.their_progress) ** self.rounds
        waiting = undercut_bonus * (w.patience - w.patience_per_point * deadwood)
        return float(theirs - deadwood - max(waiting, 0))

    def _chance_of(self, card: Card) -> float:
        return 1 if card in self.theirs else self.chance * (card in self.unseen)


@lru_cache(maxsize=4096)
def _extensions(cards: Cards) -> frozenset[Card]:
    """The cards that make a longer set or run with these."""
    near = (c for c in _PACK if c.rank == cards[0].rank or c.suit == cards[0].suit)
    return frozenset(card for card in near if card not in cards and _THREE.is_meld((*cards, card)))


@lru_cache(maxsize=4096)
def _thirds(one: Card, other: Card) -> frozenset[Card]:
    is_near = one.rank == other.rank or (one.suit == other.suit and abs(one - other) <= 2)
    return _extensions((one, other)) if is_near else frozenset()


@lru_cache(maxsize=64)
def _pairs_for(card: Card) -> list[Cards]:
    """The pairs that make a meld of three with the card."""
    return [(a, b) for a in _PACK if a != card for b in sorted(_thirds(card, a)) if a < b]
