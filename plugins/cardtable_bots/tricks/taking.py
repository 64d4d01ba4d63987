"""The rollout policy for games in which tricks are wanted, up to what each seat has bid.

A seat reads only its own cards, the trick and the suits that others have failed to follow.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf

from ..weights import TakingWeights
from .hand import Hand
from .masks import highest
from .scoring import CardValues


class _SuitJudge:
    """Judges a holding in one suit, given the rest of it. The same ones come up very often."""

    def __init__(self, weights: TakingWeights) -> None:
        self._weights = weights
        self.lead = lru_cache(1 << 16)(self._lead)
        self.throwing_loss = lru_cache(1 << 16)(self._throwing_loss)

    def _lead(self, mine: int, rest: int, is_trumps: bool, has_trumps: bool) -> tuple[int, float]:
        """The card to lead from the holding, and the appeal of doing so."""
        w, top, length = self._weights, highest(mine), mine.bit_count()
        over = (rest & -top).bit_count()
        is_sequence = over == 1 and rest & (top - 1) < mine ^ top
        if is_trumps:
            appeal = w.trump + w.trump_master * (not over) + w.trump_long * length
            appeal += w.trump_unplayed * rest.bit_count() + w.trump_last * (not rest)
        else:
            appeal = w.master * (not over) + w.long * length + w.unplayed * rest.bit_count()
            appeal += w.sequence if is_sequence else w.second_best * (over == 1)
            appeal += w.singleton * (length == 1 and has_trumps)
        return top if is_sequence or not over else mine & -mine, appeal

    def _throwing_loss(self, mine: int, rest: int, has_trumps: bool) -> float:
        w, length = self._weights, mine.bit_count()
        loss = w.throw_high / (1 + (rest & -(mine & -mine)).bit_count())
        loss += (w.throw_long_with_trumps if has_trumps else w.throw_long) * length
        return loss + w.throw_guard * (length == (rest & -highest(mine)).bit_count() + 1)


_suit_judge = lru_cache(maxsize=4)(_SuitJudge)


class Taking:
    """`wants[seat][n]` says whether a seat with n tricks would like another."""

    def __init__(
        self, values: CardValues, weights: TakingWeights, wants: Sequence[Sequence[bool]]
    ) -> None:
        self.values, self.pack, self.weights, self.wants = values, values.pack, weights, wants
        self._all_want = all(map(all, wants))
        self._suits = _suit_judge(weights)

    def wants_trick(self, hand: Hand, seat: int) -> bool:
        return self._all_want or self.wants[seat][hand.won[seat].bit_count() // hand.rules.size]

    def choose(self, hand: Hand, cards: int) -> int:
        """The card to play, from two or more legal ones."""
        seat = hand.turn
        out, partners = hand.unplayed ^ hand.held[seat], hand.rules.partners[seat]
        if not self._all_want:
            if not self.wants_trick(hand, seat):
                return self._duck(hand, cards, out)
            if card := self._mind_duckers(hand, cards, out):
                return card
        if not hand.trick:
            return self._lead(hand, cards, out)
        winners, is_ours = cards & hand.beating(), hand.winner in partners
        threats = out & hand.led if hand.to_come > 1 else 0
        if is_ours and (threats & -hand.top).bit_count() < self.weights.trust_partner:
            return highest(cards & self.values.bonuses & ~winners) or self._throw(hand, cards, out)
        if not winners:
            return self._throw(hand, cards, out)
        if not winners & hand.led:
            return winners & -winners
        winners &= hand.led
        if masters := winners & -(highest(threats) or 1):
            return masters & -masters
        if is_ours or not set(partners).isdisjoint(hand.seats_to_come()):
            # With a partner still to play, a card that can be beaten is usually wasted.
            if is_ours or (threats & -hand.top).bit_count() > self.weights.cover_within:
                return self._throw(hand, cards, out)
            return winners & -winners
        return highest(winners)

    def _mind_duckers(self, hand: Hand, cards: int, out: int) -> int:
        """Cover a partner who wants no trick, and force one on an opponent who wants none."""
        partners = hand.rules.partners[hand.turn]
        winners = cards & hand.beating() if hand.trick else cards
        if hand.trick and not self.wants_trick(hand, hand.winner):
            if hand.winner in partners:
                return winners & -winners
            return highest(cards & ~winners & hand.led) or self._throw(hand, cards, out)
        duckers = [seat for seat in hand.seats_to_come() if not self.wants_trick(hand, seat)]
        if any(seat in partners for seat in duckers):
            if not hand.trick:
                return self._extreme(cards, out, high=True)
            return highest(winners & hand.led)
        if partners and not all(hand.won[seat] for seat in duckers):
            return self._keep_low(hand, cards, out)
        return 0

    def _keep_low(self, hand: Hand, cards: int, out: int) -> int:
        """A card that an opponent who bid nil may be forced to beat, if there is one."""
        if not hand.trick:
            card = top = self._extreme(cards, out, high=False)
        elif following := cards & hand.led:
            card = highest(following & (hand.top - 1)) or following & -following
            top = max(card, hand.top)
        else:
            return 0
        rest = out & self.pack.suit_of[card]
        return card if 2 * (rest & (top - 1)).bit_count() < rest.bit_count() else 0

    def _lead(self, hand: Hand, cards: int, out: int) -> int:
        w, trumps, seat = self.weights, self.pack.trumps, hand.turn
        ours = theirs = 0  # the suits that each side has shown it can trump
        for other, void in enumerate(hand.void):
            if void and other != seat and not void & trumps and out & trumps:
                if other in hand.rules.partners[seat]:
                    ours |= void
                else:
                    theirs |= void
        best, most, has_trumps = 0, -inf, hand.held[seat] & trumps > 0
        for suit in self.pack.suits:
            if mine := cards & suit:
                card, appeal = self._suits.lead(mine, out & suit, suit == trumps, has_trumps)
                if theirs or ours:
                    appeal += w.they_trump if suit & theirs else w.we_trump * bool(suit & ours)
                if appeal > most:
                    best, most = card, appeal
        return best

    def _throw(self, hand: Hand, cards: int, out: int) -> int:
        """The card that will be missed least."""
        cards = cards & ~self.pack.trumps or cards
        cards = cards & ~self.values.bonuses or cards
        if cards & hand.led == cards:
            return cards & -cards
        best, least, has_trumps = 0, inf, hand.held[hand.turn] & self.pack.trumps > 0
        for suit in self.pack.suits:
            if mine := cards & suit:
                loss = self._suits.throwing_loss(mine, out & suit, has_trumps)
                if loss < least:
                    best, least = mine, loss
        return best & -best

    def _duck(self, hand: Hand, cards: int, out: int) -> int:
        """The highest card that loses the trick."""
        if not hand.trick:
            return self._extreme(cards, out, high=False)
        if losers := cards & ~hand.beating():
            return self._extreme(losers, out, high=True)
        return highest(cards) if hand.to_come == 1 else cards & -cards

    def _extreme(self, cards: int, out: int, *, high: bool) -> int:
        """The card that beats the largest share of its suit, or the smallest."""
        best, most = 0, -inf
        for suit in self.pack.suits:
            if mine := cards & suit:
                card, rest = highest(mine) if high else mine & -mine, out & suit
                share = ((rest & (card - 1)).bit_count() + 1) / (rest.bit_count() + 1)
                share += self.weights.trump_share * (suit == self.pack.trumps)
                if (appeal := share if high else -share) > most:
                    best, most = card, appeal
        return best
