"""How many tricks a hand can expect, counted from deals that are played out in the model."""

import random
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from ..weights import FITTED
from .hand import Hand, Rules
from .masks import each
from .scoring import CardValues
from .taking import Taking

_DEALS_PLAYED = 120
_MOST_OVER, _DEEPEST = 6, 4

_Kind = tuple[bool, int, int]
"""Whether a card is a trump, and how many higher ones of its suit others hold and its hand does."""


class Strength:
    """For hands of one size. A card is taken to win as often as cards of its kind did."""

    def __init__(self, rules: Rules, values: CardValues, size: int) -> None:
        self._pack = pack = rules.pack
        played, won = list[_Kind](), list[_Kind]()
        self._tricks_in_suit = cache(self._count_tricks)
        rng, seats, cards = random.Random(0), len(rules.left_of), each(pack.all)
        policy, size = Taking(values, FITTED.taking, [[True]]), min(size, len(cards) // seats)
        for _ in range(_DEALS_PLAYED):
            rng.shuffle(cards)
            held = [sum(cards[seat::seats][:size]) for seat in range(seats)]
            kinds = {card: kind for own in held for card, kind in self._kinds(own)}
            hand = Hand.after(rules, held, [0] * seats, rules.left_of[0])
            while hand.tricks_left:
                legal = hand.legal()
                hand.play(card := policy.choose(hand, legal) if legal & (legal - 1) else legal)
                played.append(kinds[card])
                if not hand.trick:
                    won.append(kinds[hand.top])
        self._played, self._won = (
            Counter([*seen, *(kind[:2] for kind in seen)]) for seen in (played, won)
        )

    def tricks(self, held: int) -> float:
        return sum([self._tricks_in_suit(held & suit) for suit in self._pack.suits])

    def _count_tricks(self, cards: int) -> float:
        won, played = self._won, self._played
        # A kind that was seldom seen borrows from those with as many higher cards against them.
        return sum(
            (won[kind] + 2 * won[kind[:2]] / (played[kind[:2]] or 1)) / (played[kind] + 2)
            for _, kind in self._kinds(cards)
        )

    def _kinds(self, held: int) -> Iterator[tuple[int, _Kind]]:
        for card in each(held):
            above = self._pack.above(card)
            theirs, own = (above & ~held).bit_count(), (above & held).bit_count()
            yield card, (card & self._pack.trumps > 0, min(theirs, _MOST_OVER), min(own, _DEEPEST))


strength_for = lru_cache(maxsize=64)(Strength)
