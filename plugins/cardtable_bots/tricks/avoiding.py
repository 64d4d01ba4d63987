"""The rollout policy for games in which cards cost their taker points.

A seat reads only its own cards, and `out` is the unplayed cards that it does not hold. This is the
search's inner loop, so the lowest of some cards is written inline: `cards & -cards`.

To sweep is to take every penalty card, which Hearts players call shooting the moon.
"""

from functools import lru_cache
from math import inf

from ..weights import AvoidingWeights
from .hand import Hand
from .masks import each, highest
from .scoring import CardValues

_ALARM = 0.6
"""The share of the penalties, all with one seat, at which the others turn to stopping a sweep."""
_REMEMBERED = 1 << 16


class Avoiding:
    def __init__(self, values: CardValues, weights: AvoidingWeights) -> None:
        self.values, self.pack, self.weights = values, values.pack, weights
        # The same holdings in a suit come up in rollout after rollout.
        self._lead_risk = lru_cache(_REMEMBERED)(self._lead_risk_of)
        self._danger = lru_cache(_REMEMBERED)(self._danger_of)

    def choose(self, hand: Hand, cards: int) -> int:
        """The card to play, from two or more legal ones, so as to take few points."""
        out = hand.unplayed ^ hand.held[hand.turn]
        if self.values.bonuses and (bonus := self.values.bonuses & (hand.unplayed | hand.trick)):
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
        best, least = 0, inf
        for suit in self.pack.suits:
            if (mine := cards & suit) and (risk := self._lead_risk(mine, out & suit)) < least:
                best, least = mine, risk
        return best & -best

    def _lead_risk_of(self, mine: int, theirs: int) -> float:
        w, card, heavy = self.weights, mine & -mine, self.values.heavy & (mine | theirs)
        if not theirs:
            return w.lead_last * (2 if card & heavy else 1)
        left, under = theirs.bit_count(), (theirs & (card - 1)).bit_count()
        risk = w.lead_high * under / left + w.lead_long * mine.bit_count()
        risk += w.lead_unplayed * left + w.lead_over_two * (under > 1)
        if not heavy:
            return risk
        if card >= heavy & -heavy:
            return risk + w.lead_catcher
        if mine & heavy:
            return risk + w.lead_guard
        return risk + (w.lead_under_catcher if mine > heavy else w.lead_flushing)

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
        heavy, light = self.values.heavy, self.values.light
        if cards & heavy:
            return highest(cards & heavy)
        if (stoppers := cards & light) and self._is_alarmed(hand):
            # A penalty for anyone else stops the sweep. Otherwise they are kept to stop it with.
            if hand.winner != hand.taker or cards == stoppers:
                return stoppers & -stoppers
            cards ^= stoppers
        best, most = 0, -inf
        for suit in self.pack.suits:
            if (mine := cards & suit) and (danger := self._danger(mine, out & suit)) > most:
                best, most = mine, danger
        return highest(best)

    def _danger_of(self, mine: int, theirs: int) -> float:
        w, card = self.weights, highest(mine)
        if not theirs:
            return w.shed_last
        left, under_top = theirs.bit_count(), (theirs & (card - 1)).bit_count()
        under_all = (theirs & ((mine & -mine) - 1)).bit_count()
        danger = (w.shed_high * under_top + w.shed_unguarded * under_all) / left
        danger += w.shed_long * mine.bit_count() + w.shed_unplayed * left
        if card & self.values.light:
            return danger + w.shed_penalty
        if theirs & self.values.heavy:
            return danger + (w.shed_catcher if card & self.values.catchers else w.shed_guard)
        return danger

    def _is_alarmed(self, hand: Hand) -> bool:
        if hand.taker < 0 or hand.taker == hand.turn or not self.values.sweep_pays:
            return False
        return self.values.share(hand.won[hand.taker]) >= _ALARM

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


avoiding_for = lru_cache(maxsize=4)(Avoiding)
