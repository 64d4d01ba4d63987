"""Choosing a card by playing each candidate out on many sampled deals."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from cardtable import Move, View

from ..racing import Budget, race
from .beliefs import Deals
from .habits import avoid, draw_slips, losers, play_out
from .masks import BIT, HEIGHT, JACK, PACK, QUEEN, below, each, highest, mask
from .model import NOBODY, SEATS, Hand
from .passing import moon_pass, safe_passes, usual_pass
from .recognising import Variant
from .stakes import stakes

_CARDS_PLAYED = 80_000
"""The cards that one unit of work plays through, which take about 0.1 s."""
_MOST_DEALS = 600
"""The deals that one unit of work samples at most. Late in a hand, more tell nothing new."""
_OVERHEAD = 12
"""What setting a playout up costs, in cards played."""
_MOST_LOSERS = 5
"""With more losers than this, shooting the moon is not worth a trial."""
_TRUST_IN_HABIT, _TRUST_IN_RISK = 10, 50
"""Head starts, so that a rule of thumb decides what the playouts leave in doubt."""


class Plan(NamedTuple):
    """A card to play or cards to pass, and how to go on."""

    cards: int
    shooting: bool = False


class Search:
    """One decision. It chooses among the view's legal moves, whatever the model would allow."""

    def __init__(self, view: View, variant: Variant, seed: int, budget: Budget) -> None:
        self._view, self._rules, self._budget = view, variant.rules, budget
        self._moves = {BIT[move.card]: move for move in view.legal_moves() if move.card}
        self._target = view.pile(view.legal_moves()[0].target)
        self._rng = random.Random(f"{seed} {view.known}")
        self._worth = stakes(view.seat, view.scores, variant.target)

    def move(self) -> Move:
        legal = sum(self._moves)
        plan = self._play(legal) if self._target.group == "trick" else self._pass(legal)
        # Of a pass, the card that is least in doubt goes first. The rest are weighed again.
        cards = sorted(each(plan.cards), key=lambda card: (card >= QUEEN, HEIGHT[card]))
        return self._moves[cards[0] if plan.shooting else cards[-1]]

    def _play(self, legal: int) -> Plan:
        # Any sampled deal will do to start from: each trial puts other cards in the hands.
        hand, me = Hand.of(self._rules, self._view.sample()), self._view.seat
        alike = _alike(hand, legal)
        if len(set(alike.values())) == 1:
            return Plan(highest(legal))
        plans = {Plan(card): 0.0 for card in alike.values()}
        plans[Plan(alike[avoid(hand, legal)])] = _TRUST_IN_HABIT
        if hand.taker in (NOBODY, me) and _could_shoot(hand.held[me], hand.unplayed):
            plans |= {Plan(card, shooting=True): 0.0 for card in alike.values()}
        deals = Deals(self._view, hand, self._rng)

        def trial(running: Sequence[Plan]) -> tuple[list[float], float]:
            held, slips, values = deals.draw(), draw_slips(self._rng), []
            for card, shooting in running:
                future = hand.holding(held)
                future.play(card)
                values.append(self._worth(play_out(future, me, shooting, slips)))
            return values, _work(len(running), hand.unplayed)

        return race(plans, trial, self._budget)

    def _pass(self, legal: int) -> Plan:
        view, rules, me = self._view, self._rules, self._view.seat
        held, put_by = mask(view[view.own("hand")]), mask(view[self._target])
        size = self._target.limit or 1
        wanted = min(size - put_by.bit_count(), legal.bit_count())
        risks = safe_passes(rules, held, legal, wanted)
        plans = {Plan(cards): -_TRUST_IN_RISK * risk for cards, risk in risks.items()}
        if _could_shoot(held ^ (cards := moon_pass(held, legal, wanted)), PACK):
            plans[Plan(cards, shooting=True)] = max(plans.values())
        offset, unseen = _pass_offset(view), each(PACK ^ held ^ put_by)

        def trial(running: Sequence[Plan]) -> tuple[list[float], float]:
            self._rng.shuffle(unseen)
            dealt = [sum(unseen[n::3]) for n in range(3)]
            dealt.insert(me, held | put_by)
            passed = [usual_pass(cards, size) for cards in dealt]
            slips, values = draw_slips(self._rng), []
            for cards, shooting in running:
                passed[me] = cards | put_by
                hands = [dealt[seat] ^ passed[seat] ^ passed[seat - offset] for seat in SEATS]
                shoots = shooting and _could_shoot(hands[me], PACK)
                values.append(self._worth(play_out(Hand.dealt(rules, hands), me, shoots, slips)))
            return values, _work(len(running), PACK)

        return race(plans, trial, self._budget)


def _work(playouts: int, unplayed: int) -> float:
    return max(playouts * (unplayed.bit_count() + _OVERHEAD) / _CARDS_PLAYED, 1 / _MOST_DEALS)


def _alike(hand: Hand, legal: int) -> dict[int, int]:
    """For each card, the highest that is just as good: no card in play comes between them."""
    special = QUEEN | JACK if hand.rules.jack_of_diamonds else QUEEN
    alike: dict[int, int] = {}
    for card in reversed(each(legal)):
        alike.setdefault(card, card)
        under = highest((hand.unplayed | hand.trick) & below(card))
        if under & legal and not (card | under) & special:
            alike[under] = alike[card]
    return alike


def _could_shoot(held: int, unplayed: int) -> bool:
    return losers(held, unplayed ^ held) <= _MOST_LOSERS


def _pass_offset(view: View) -> int:
    """How many seats to the left the pass goes, found by finishing it on a sampled deal."""
    position, pile = view.sample(), view.legal_moves()[0].target
    for _ in BIT:
        if position.is_over:
            break
        position, events = position.trace(position.legal_moves()[0])
        for event in events:
            if event.source == pile and (owner := view.pile(event.target).owner) is not None:
                return (owner - view.seat) % 4
    return 0
