"""Where the unseen cards may be, and where the bids and the play make them likely to be."""

import random
from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from math import inf, sqrt
from typing import NamedTuple

from cardtable import HIDDEN, Position, View

from ..hands import moves_this_hand
from ..weights import FITTED
from .bidding import tricks_bid, tricks_needed
from .hand import Hand
from .masks import each
from .model import TrickModel, trick_so_far
from .scoring import CardValues
from .strength import strength_for

_FIRST_SWAPS, _SWAPS = 600, 16
_MISJUDGEMENT = 0.2
"""How far a bid strays from a hand's worth, in tricks, for each square root of its size."""

Evidence = Iterator[tuple[int, float]]
"""Cards, and how much less likely a seat is to hold them."""


class _Claim(NamedTuple):
    """The range of tricks that a seat's choice says its hand was worth."""

    least: float
    most: float
    spread: float

    def weight(self, tricks: float) -> float:
        miss = max(self.least - tricks, tricks - self.most, 0) / self.spread
        # Student's t, whose long tails allow for a player who bids wildly.
        return float((1 + miss * miss / 4) ** -2.5)


class Deals:
    """An endless run of deals that agree with a view, the likelier ones more often.

    Each comes from the last by swapping cards between piles: a Metropolis chain.
    """

    def __init__(
        self,
        view: View,
        model: TrickModel,
        rng: random.Random,
        wants_trick: Callable[[Hand, int], bool] = lambda hand, seat: True,
    ) -> None:
        layout, self._rng, self.sample = view.game.layout, rng, view.sample(rng)
        self._rules, self._values = model.rules_for(view)
        pack, hands = self._rules.pack, layout.with_role("hand")
        # A seat's hand has the seat's number, and the other piles with unseen cards follow.
        rest = (p for p in layout.piles if p not in hands and HIDDEN in view.known[p.index])
        self._piles = [*hands, *rest]
        self._held = [pack.mask(self.sample[pile]) for pile in self._piles]
        self._cards: list[int] = []
        self._holders: list[int] = []
        for holder, pile in enumerate(self._piles):
            unseen = each(self._held[holder] & ~pack.mask(view.known[pile.index]))
            self._cards += unseen
            self._holders += [holder] * len(unseen)
        plays = [play for trick in view.tricks for play in trick.plays] + (trick_so_far(view) or [])
        played = [(seat, pack.bit[card]) for seat, card in plays]
        self._odds = [dict.fromkeys(pack.card, 1.0) for _ in self._piles]
        for holder, cards, factor in self._evidence(view, played, wants_trick):
            for card in each(cards):
                self._odds[holder][card] *= factor
        self._played = [sum(c for s, c in played if s == seat) for seat in range(len(hands))]
        size = (self._held[view.seat] | self._played[view.seat]).bit_count()
        self._claims = {} if self._values.are_avoided else _claims(view, model, size)
        self._strength = strength_for(self._rules, self._values, size) if self._claims else None
        self._fits = [self._fit(holder, cards) for holder, cards in enumerate(self._held)]
        self._swap(_FIRST_SWAPS)

    def draw(self, hand: Hand) -> list[int]:
        """The cards that each seat holds, for a hand that was made from `sample`."""
        self._swap(_SWAPS)
        unseen = sum(self._cards)
        return [old & ~unseen | new for old, new in zip(hand.held, self._held, strict=False)]

    def draw_position(self) -> Position:
        self._swap(3 * _SWAPS)
        pack, contents = self._rules.pack, list(self.sample.contents)
        for pile, held in zip(self._piles, self._held, strict=True):
            old = contents[pile.index]
            new = list(pack.cards(held & ~pack.mask(old)))
            self._rng.shuffle(new)
            cards = [c if pack.bit[c.up] & held else new.pop().down for c in old]
            contents[pile.index] = tuple(sorted(c.up for c in cards) if pile.private else cards)
        return Position(self.sample.game, contents, self.sample.values)

    def _swap(self, times: int) -> None:
        cards, holders, odds, chance = self._cards, self._holders, self._odds, self._rng.random
        held, fits = self._held, self._fits
        for _ in range(times if cards else 0):
            a, b = int(chance() * len(cards)), int(chance() * len(cards))
            if (one := holders[a]) == (other := holders[b]):
                continue
            now = odds[one][cards[a]] * odds[other][cards[b]] * fits[one] * fits[other]
            if not (swapped := odds[one][cards[b]] * odds[other][cards[a]]):
                continue
            both, fit, other_fit = cards[a] | cards[b], 1.0, 1.0
            if self._strength:
                fit = self._fit(one, held[one] ^ both)
                other_fit = self._fit(other, held[other] ^ both)
            if chance() * now < swapped * fit * other_fit:
                held[one] ^= both
                held[other] ^= both
                cards[a], cards[b], fits[one], fits[other] = cards[b], cards[a], fit, other_fit

    def _fit(self, holder: int, cards: int) -> float:
        """How well these cards, with those that it has played, agree with what a seat bid."""
        if not self._strength or holder not in self._claims:
            return 1
        return self._claims[holder].weight(self._strength.tricks(cards | self._played[holder]))

    def _evidence(
        self, view: View, played: list[tuple[int, int]], wants_trick: Callable[[Hand, int], bool]
    ) -> Iterator[tuple[int, int, float]]:
        pack, values, seats = self._rules.pack, self._values, view.game.seats
        for holder, pile in enumerate(self._piles):
            yield holder, pack.mask(view.lacks.get(pile.name, ())), 0
        if values.are_avoided and (recipient := _recipient(view)) is not None:
            yield from ((recipient, *each) for each in _kept_in_a_pass(values))
        won = [pack.mask(view[pile]) for pile in view.game.layout.with_role("won")]
        earlier = [cards & ~sum(card for _, card in played) for cards in won]
        replay = Hand.after(self._rules, [0] * seats, earlier, 0)
        for seat, card in played:
            replay.turn = seat
            if values.are_avoided:
                passed_over = _passed_over_avoiding(replay, card, values)
            else:
                passed_over = _passed_over_taking(replay, card, wants_trick)
            yield from ((seat, cards, factor) for cards, factor in passed_over)
            replay.play(card)


def _claims(view: View, model: TrickModel, size: int) -> Mapping[int, _Claim]:
    """What each other seat has said about its hand by bidding, naming trumps or declining to."""
    claims: dict[int, _Claim] = {}
    spread, trumps = _MISJUDGEMENT * sqrt(size), model.order.trump_suit(view)
    is_alone = len(view.seats_in_play) < view.game.seats
    choices = [(seen.seat, seen.move) for seen in moves_this_hand(view) if seen.move]
    naming = next((move for _, move in choices if trumps and move.value == trumps), None)
    for seat, move in choices:
        if (tricks := tricks_bid(move, size)) is not None:
            claims[seat] = _Claim(tricks, tricks, spread)
        elif (naming and move.rule == naming.rule and seat not in claims) or move == naming:
            needed = tricks_needed(
                FITTED.bidding, size, view.game.seats, is_alone and move == naming
            )
            bounds = (needed, inf) if move == naming else (-inf, needed)
            claims[seat] = _Claim(*bounds, spread)
    claims.pop(view.seat, None)
    return claims


def _recipient(view: View) -> int | None:
    """The seat that was passed my cards."""
    for event in takewhile(lambda event: event.kind != "hand", reversed(view.events)):
        if event.kind == "move":
            source, target = view.pile(event.source), view.pile(event.target)
            if (source.role, source.owner, target.role) == ("pass", view.seat, "hand"):
                return target.owner
    return None


def _kept_in_a_pass(values: CardValues) -> Evidence:
    """Most seats pass on their dangerous cards, and the one that I pass to gets no others."""
    pack = values.pack
    yield values.heavy | values.catchers, 0.4
    for card in each(pack.all & ~pack.suits_with(values.heavy)):
        if (higher := pack.above(card).bit_count()) < 4:
            yield card, 0.55 if higher < 2 else 0.75


def _passed_over_avoiding(hand: Hand, card: int, values: CardValues) -> Evidence:
    """Cards that most players would have played instead, and so probably do not hold."""
    pack, heavy, catchers = values.pack, values.heavy & hand.unplayed, values.catchers
    above, is_safe = pack.above(card), hand.is_first_trick and hand.rules.not_on_first_trick
    if not hand.trick:
        if above & heavy:
            yield from ((heavy, 0.3), (catchers, 0.5))
        else:
            yield pack.below(card), 0.55
    elif not card & hand.led:
        if not is_safe:
            yield heavy, 0.1
        if heavy and not card & (heavy | catchers):
            yield catchers, 0.4
        if not card & heavy:
            yield above, 0.35
    elif is_safe:
        yield above, 0.3
    elif card < hand.top:
        yield above & (hand.top - 1), 0.3
        yield heavy & hand.led & (hand.top - 1), 0.1
        if hand.to_come == 1 and not hand.trick & values.penalties:
            yield above & ~heavy, 0.5
    else:
        yield pack.below(hand.top), 0.2 if hand.trick & values.penalties else 0.6
        if hand.to_come == 1:
            yield above & ~heavy, 0.3
        if card & heavy:
            yield hand.led, 0.1


def _passed_over_taking(
    hand: Hand, card: int, wants_trick: Callable[[Hand, int], bool]
) -> Evidence:
    if not hand.trick:
        return
    pack, beating = hand.rules.pack, hand.beating()
    if not wants_trick(hand, hand.turn):
        yield hand.led & ~beating if card & beating else pack.above(card) & ~beating, 0.3
    elif card & beating:
        if hand.to_come == 1:
            yield pack.below(card) & beating, 0.3
    elif wants_trick(hand, hand.winner):
        yield pack.below(card), 0.35
        if hand.winner not in hand.rules.partners[hand.turn]:
            could_win = beating & hand.led if card & hand.led else beating
            yield could_win, 0.2 if hand.to_come == 1 or not card & hand.led else 0.7
