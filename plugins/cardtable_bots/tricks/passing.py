"""Which cards to pass, in games where cards cost their taker points."""

from collections.abc import Iterable
from functools import cache, lru_cache
from heapq import nsmallest
from itertools import combinations

from ..weights import PassingWeights
from .masks import each
from .scoring import CardValues

_SHORTLIST = 8


class Passing:
    def __init__(self, values: CardValues, weights: PassingWeights) -> None:
        self._values, self._pack, self._weights = values, values.pack, weights
        self._suit_risk = cache(self._risk_of)

    def safest(self, held: int, passable: int, size: int) -> dict[int, float]:
        """The passes that leave the safest hands, each with the points that it looks to cost."""
        for bonus in each(self._values.bonuses):  # nothing is gained by passing what takes it
            held &= ~(bonus | self._pack.above(bonus))
        holdings = [held & suit for suit in self._pack.suits]
        risks = {
            cards: sum([self._suit_risk(holding & ~cards) for holding in holdings])
            for cards in _passes(passable, size)
        }
        return {cards: risks[cards] for cards in nsmallest(_SHORTLIST, risks, risks.__getitem__)}

    def for_sweeping(self, held: int, passable: int, size: int) -> int:
        """The lowest cards whose passing leaves the fewest losers."""

        def weakness(cards: int) -> tuple[int, int]:
            losers = self._values.losers(held ^ cards, self._pack.all ^ held ^ cards)
            return losers, sum(self._pack.height[card] for card in each(cards))

        return min(_passes(passable, size), key=weakness)

    def _risk_of(self, cards: int) -> float:
        """The points that a holding in one suit looks to cost."""
        w, values, length = self._weights, self._values, cards.bit_count()
        if heavy := values.heavy & self._pack.suits_with(cards):
            if cards & heavy:
                return w.heavy * w.heavy_guard ** (length - 1) + w.guards * length
            guards = (cards & (heavy - 1)).bit_count()
            catchers = (cards & values.catchers).bit_count()
            return w.catcher * w.catcher_guard**guards * catchers + w.guards * length
        # Each lower card of the suit puts off the trick that a high one must win.
        exposure = sum(
            max(0, self._pack.height[card] - w.safe_height - w.safe_per_guard * guards)
            * w.high_guard**guards
            for guards, card in enumerate(each(cards))
        )
        return w.penalty * exposure if cards & values.light else w.high * exposure + w.long * length


def _passes(passable: int, size: int) -> Iterable[int]:
    # Of a pass of many cards, the first few are chosen now and the rest afterwards.
    return map(sum, combinations(each(passable), min(size, 3)))


passing_for = lru_cache(maxsize=8)(Passing)
