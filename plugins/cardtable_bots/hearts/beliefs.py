"""Where the unseen cards may be, and where they are likely to be."""

import random
from collections.abc import Iterator

from cardtable import View

from ..hands import deals_again
from .masks import (
    BIT,
    CATCHERS,
    PENALTIES,
    QUEEN,
    SPADES,
    SUIT_OF,
    TWO_OF_CLUBS,
    above,
    below,
    each,
    mask,
    of_ranks,
)
from .model import SEATS, Hand

_KEPT_IN_A_PASS = (
    (QUEEN | CATCHERS, 0.4),
    (of_ranks("AK") & ~SPADES, 0.55),
    (of_ranks("QJ") & ~SPADES, 0.75),
)
"""How likely a seat is to keep these cards. The seat that I pass to gets no others like them."""
_FIRST_SWAPS, _SWAPS = 600, 16


class Deals:
    """An endless run of deals that agree with a view, the likelier ones more often.

    Each comes from the last by swapping cards between hands: a Metropolis chain.
    """

    def __init__(self, view: View, hand: Hand, rng: random.Random) -> None:
        piles, sample = view.piles("hand"), view.sample(rng)
        self._rng = rng
        self._odds = _odds(view, hand)
        self._held = [mask(sample[pile]) for pile in piles]
        self._cards: list[int] = []
        self._holders: list[int] = []
        for seat, pile in enumerate(piles):
            unseen = each(self._held[seat] & ~mask(view.known[pile.index]))
            self._cards += unseen
            self._holders += [seat] * len(unseen)
        self._swap(_FIRST_SWAPS)

    def draw(self) -> list[int]:
        """The cards that each seat holds."""
        self._swap(_SWAPS)
        return self._held[:]

    def _swap(self, times: int) -> None:
        cards, holders, odds, chance = self._cards, self._holders, self._odds, self._rng.random
        for _ in range(times if cards else 0):
            a, b = int(chance() * len(cards)), int(chance() * len(cards))
            one, other = odds[holders[a]], odds[holders[b]]
            now, swapped = one[cards[a]] * other[cards[b]], one[cards[b]] * other[cards[a]]
            if one is not other and chance() * now < swapped:
                self._held[holders[a]] ^= cards[a] | cards[b]
                self._held[holders[b]] ^= cards[a] | cards[b]
                cards[a], cards[b] = cards[b], cards[a]


def _odds(view: View, hand: Hand) -> list[dict[int, float]]:
    """For each seat, a weight for its holding each card: 0 if it cannot, 1 if nothing is known."""
    odds = [dict.fromkeys(BIT.values(), 1.0) for _ in SEATS]
    for seat, cards, factor in _evidence(view, hand):
        for card in each(cards):
            odds[seat][card] *= factor
    return odds


def _evidence(view: View, hand: Hand) -> Iterator[tuple[int, int, float]]:
    for seat, pile in enumerate(view.piles("hand")):
        yield seat, mask(view.lacks.get(pile.name, ())), 0
    plays, receiver = _this_hand(view)
    if receiver is not None:
        yield from ((receiver, cards, factor) for cards, factor in _KEPT_IN_A_PASS)
    # A table may have been opened in the middle of a trick, which then cannot be read.
    plays = plays[(len(plays) - hand.trick.bit_count()) % 4 :]
    replay = Hand(hand.rules, [0] * 4, [0] * 4, 0, hand.unplayed | sum(card for _, card in plays))
    for seat, card in plays:
        yield from ((seat, cards, factor) for cards, factor in _passed_over(replay, card))
        replay.play(card)


def _this_hand(view: View) -> tuple[list[tuple[int, int]], int | None]:
    """Each seat and the card that it played since the deal, and the seat that I passed to."""
    plays: list[tuple[int, int]] = []
    receiver = None
    for event in reversed(view.events):
        if deals_again(view.game, [event]):
            break
        if event.kind == "move":
            source, target = view.pile(event.source), view.pile(event.target)
            if target.group == "trick" and target.owner is not None:
                plays.append((target.owner, mask(event.cards)))
            elif target.group == "hand" and source.owner == view.seat:
                receiver = target.owner
    return plays[::-1], receiver


def _passed_over(hand: Hand, card: int) -> Iterator[tuple[int, float]]:
    """Cards that most players would have played instead, and so probably do not hold."""
    suit, queen_is_out = SUIT_OF[card], hand.unplayed & QUEEN
    if not hand.trick:
        if suit == SPADES and queen_is_out and card < QUEEN:
            yield from ((QUEEN, 0.3), (CATCHERS, 0.5))
        else:
            yield below(card), 0.55
    elif suit != hand.led:
        if not hand.trick & TWO_OF_CLUBS:
            yield QUEEN, 0.1
        if queen_is_out and card < QUEEN:
            yield CATCHERS, 0.4
        if card != QUEEN:
            yield above(card), 0.35
    elif hand.trick & TWO_OF_CLUBS:
        yield above(card), 0.3
    elif card < hand.top:
        yield above(card) & below(hand.top), 0.3
        if hand.top > QUEEN:
            yield QUEEN, 0.1
        if hand.to_come == 1 and not hand.trick & PENALTIES:
            yield above(card) & ~QUEEN, 0.5
    else:
        yield below(hand.top), 0.2 if hand.trick & PENALTIES else 0.6
        if hand.to_come == 1:
            yield above(card) & ~QUEEN, 0.3
        if card == QUEEN:
            yield SPADES, 0.1
