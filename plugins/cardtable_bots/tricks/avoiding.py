"""The rollout policy for games in which cards cost their taker points.

A seat reads only its own cards. This is the search's inner loop, so the lowest of some cards is
written out: `cards & -cards`.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from math import inf

from ..weights import AvoidingWeights
from .hand import Hand
from .masks import each, highest
from .scoring import CardValues

_ALARM = 0.6
"""The share of the penalties, all with one seat, at which the others turn to stopping a sweep."""
_SHORTLIST = 8


class Avoiding:
    def __init__(self, values: CardValues, weights: AvoidingWeights) -> None:
        self.values, self.pack, self.weights = values, values.pack, weights
        self._holding_risk = lru_cache(maxsize=None)(self._holding_risk_of)

    def choose(self, hand: Hand, cards: int) -> int:
        """The card to play, from two or more legal ones, so as to take few points."""
        out = hand.unplayed ^ hand.held[hand.turn]
        if bonus := self.values.bonuses & (hand.unplayed | hand.trick):
            if card := self._take_bonus(hand, cards, out, highest(bonus)):
                return card
            cards = cards & ~(cards & bonus or self.pack.above(highest(bonus))) or cards
        if not hand.trick:
            return self._lead(cards, out)
        if following := cards & hand.led:
            return self._follow(hand, following, out)
        return self._discard(hand, cards & ~hand.beating() or cards, out)

    def _take_bonus(self, hand: Hand, cards: int, out: int, bonus: int) -> int:
        """The card that wins the bonus card now, if there is one."""
        rivals = out & self.pack.above(bonus)
        if not hand.trick:
            return 0 if rivals else cards & bonus
        if hand.trick & bonus:
            return highest(cards & hand.beating())
        return cards & bonus & hand.beating() if hand.to_come == 1 or not rivals else 0

    def _lead(self, cards: int, out: int) -> int:
        """The lowest card of a short suit that is unlikely to win, or one to flush a heavy card."""
        w, best, least = self.weights, 0, inf
        for suit in self.pack.suits:
            if not (mine := cards & suit):
                continue
            card, theirs, heavy = mine & -mine, out & suit, self.values.heavy
            if theirs:
                left, under = theirs.bit_count(), (theirs & (card - 1)).bit_count()
                risk = w.lead_high * under / left + w.lead_long * mine.bit_count()
                risk += w.lead_unplayed * left + w.lead_over_two * (under > 1)
                if heavy := heavy & (mine | theirs):
                    if card >= heavy & -heavy:
                        risk += w.lead_catcher
                    elif mine & heavy:
                        risk += w.lead_guard
                    else:
                        risk += w.lead_under_catcher if mine > heavy else w.lead_flushing
            else:
                risk = w.lead_last * (2 if card & heavy else 1)
            if risk < least:
                best, least = card, risk
        return best

    def _follow(self, hand: Hand, cards: int, out: int) -> int:
        """Shed a high card while the trick is cheap, and otherwise duck."""
        heavy, catchers = self.values.heavy, self.values.catchers
        under, theirs, is_last = cards & (hand.top - 1), out & hand.led, hand.to_come == 1
        if under & heavy:
            return highest(under & heavy)
        cards = cards & ~heavy or cards
        high = highest(cards)
        if hand.trick & self.values.penalties:
            if hand.winner == hand.taker and high > hand.top and self._is_alarmed(hand):
                return high
        elif is_last or (hand.is_first_trick and hand.rules.not_on_first_trick):
            return high
        elif theirs & heavy:
            if cards & ~catchers:
                return highest(cards & ~catchers)
        elif theirs.bit_count() - hand.to_come >= (
            self.weights.spare_if_heavy if out & heavy else self.weights.spare
        ):
            return high  # the seats to come can probably follow suit
        if under:
            return highest(under)
        low = cards & -cards
        return high if is_last or (theirs & -low).bit_count() < 2 else low

    def _discard(self, hand: Hand, cards: int, out: int) -> int:
        """A heavy card, or else the top of the suit that is most likely to win tricks."""
        w, heavy, light = self.weights, self.values.heavy, self.values.light
        if cards & heavy:
            return highest(cards & heavy)
        if (stoppers := cards & light) and self._is_alarmed(hand):
            # A penalty for anyone else stops the sweep. Otherwise they are kept to stop it with.
            if hand.winner != hand.taker or cards == stoppers:
                return stoppers & -stoppers
            cards ^= stoppers
        best, most = 0, -inf
        for suit in self.pack.suits:
            if not (mine := cards & suit):
                continue
            card, theirs = highest(mine), out & suit
            if theirs:
                left = theirs.bit_count()
                under_top = (theirs & (card - 1)).bit_count()
                under_all = (theirs & ((mine & -mine) - 1)).bit_count()
                danger = (w.shed_high * under_top + w.shed_unguarded * under_all) / left
                danger += w.shed_long * mine.bit_count() + w.shed_unplayed * left
                if card & light:
                    danger += w.shed_penalty
                elif theirs & heavy:
                    danger += w.shed_catcher if card & self.values.catchers else w.shed_guard
            else:
                danger = w.shed_last
            if danger > most:
                best, most = card, danger
        return best

    def _is_alarmed(self, hand: Hand) -> bool:
        if hand.taker < 0 or hand.taker == hand.turn or not self.values.sweep_pays:
            return False
        return self.values.share(hand.won[hand.taker]) >= _ALARM

    def losers(self, held: int, out: int) -> int:
        """The tricks lost in leading each suit from the top. One with penalties counts twice."""
        count = 0
        for suit in self.pack.suits:
            mine, theirs = held & suit, out & suit
            while mine and theirs:
                card = highest(mine)
                mine ^= card
                if theirs > card:
                    count += 2 if suit & self.values.light else 1
                    theirs ^= highest(theirs)
                else:  # a winner draws about two of their cards
                    theirs &= theirs - 1
                    theirs &= theirs - 1
        return count

    def sweep(self, hand: Hand, cards: int) -> int:
        """The card to play so as to take every penalty: win each trick, and keep those for last."""
        values = self.values
        if not hand.trick:
            out = hand.unplayed ^ hand.held[hand.turn]

            def appeal(suit: int) -> tuple[bool, bool, int]:
                mine = cards & suit
                is_master = out & suit < mine
                costly = suit & values.light if is_master else highest(mine) & values.penalties
                return is_master, not costly, mine.bit_count()

            return highest(cards & max((s for s in self.pack.suits if cards & s), key=appeal))
        winners = cards & hand.beating()
        if not winners and not cards & hand.led:
            return min(each(cards & ~values.penalties or cards), key=self.pack.height.__getitem__)
        if not winners or (hand.is_first_trick and hand.rules.not_on_first_trick):
            cards = cards & ~values.heavy or cards
            return cards & -cards
        return winners & -winners if hand.to_come == 1 else highest(winners)

    def safe_passes(self, held: int, passable: int, size: int) -> dict[int, float]:
        """The passes that leave the safest hands, each with the points that it looks to cost."""
        for bonus in each(self.values.bonuses):  # nothing is gained by passing what takes it
            held &= ~(bonus | self.pack.above(bonus))
        risks = {
            cards: sum(self._holding_risk(held & ~cards & suit) for suit in self.pack.suits)
            for cards in map(sum, self._passes(passable, size))
        }
        return {cards: risks[cards] for cards in sorted(risks, key=risks.__getitem__)[:_SHORTLIST]}

    def sweeping_pass(self, held: int, passable: int, size: int) -> int:
        """The lowest cards whose passing leaves the fewest losers."""

        def weakness(cards: tuple[int, ...]) -> tuple[int, int]:
            kept = held ^ sum(cards)
            return self.losers(kept, self.pack.all ^ kept), sum(map(height, cards))

        height = self.pack.height.__getitem__
        return sum(min(self._passes(passable, size), key=weakness))

    def _passes(self, passable: int, size: int) -> Iterable[tuple[int, ...]]:
        # Of a pass of many cards, the first few are chosen now and the rest afterwards.
        return combinations(each(passable), min(size, 3))

    def _holding_risk_of(self, cards: int) -> float:
        """The points that a holding in one suit looks to cost."""
        w, length = self.weights, cards.bit_count()
        if heavy := self.values.heavy & self.pack.suits_with(cards):
            if cards & heavy:
                return w.keep_heavy * w.keep_heavy_guard ** (length - 1) + w.keep_guards * length
            guards = (cards & (heavy - 1)).bit_count()
            catchers = (cards & self.values.catchers).bit_count()
            return w.keep_catcher * w.keep_catcher_guard**guards * catchers + w.keep_guards * length
        # Each lower card of the suit puts off the trick that a high one must win.
        exposure = sum(
            max(0, self.pack.height[card] - w.safe_height - w.safe_per_guard * guards)
            * w.keep_high_guard**guards
            for guards, card in enumerate(each(cards))
        )
        if cards & self.values.light:
            return w.keep_penalty * exposure
        return w.keep_high * exposure + w.keep_long * length
