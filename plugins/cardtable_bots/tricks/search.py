"""Choosing a move by playing each candidate out on many sampled deals."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple, TypeVar

from cardtable import Move, Position, Prompt, View

from ..halving import Budget, successive_halving
from ..hands import held_by, points_between
from ..scores import could_end_game, worth_of_points
from ..weights import FITTED
from .avoiding import Avoiding
from .beliefs import Deals
from .bidding import Bidder, tricks_bid
from .hand import NOBODY, Hand
from .masks import each, highest
from .model import TrickModel, plays_to_trick, turned_up
from .passing import passing_for
from .rollout import Luck, Rollouts, Wants, contract_of
from .scoring import CardValues
from .taking import Taking

_CARDS_PLAYED = 70_000
"""The cards that one unit of work plays through in the model."""
_SETTING_UP, _REAL_MOVE, _SCORING = 12, 50, 25
"""What a rollout's start, a move by the real rules and the game's scoring cost, in cards played."""
_TAKING = 2
"""What a card costs where tricks are wanted. That policy is slower, and needs fewer deals."""
_MOST_DEALS = 500
"""The deals that one unit of work samples at most. Late in a hand, more tell nothing new."""
_MOST_LOSERS = 5
"""With more losers than this, a sweep is not worth a trial."""
_TRUST_IN_POLICY, _TRUST_IN_RISK = 0.4, 50
"""Head starts, so that a rule of thumb decides what the rollouts leave in doubt.

The first is in units of a hand's largest score, and the second multiplies a pass's likely cost.
"""
_NEAR_BIDS = 1
"""How far from the rule of thumb a bid may be. The lowest bid is always tried too."""

_Choice = TypeVar("_Choice")
_Deal = TypeVar("_Deal")


class Plan(NamedTuple):
    """A card to play or cards to pass, and whether to go for every penalty card afterwards."""

    cards: int
    sweeping: bool = False


class TrickSearch:
    """One decision. It chooses among the view's legal moves, whatever the model would allow."""

    def __init__(self, view: View, model: TrickModel, seed: int, budget: Budget) -> None:
        self._view, self._model, self._budget, self._me = view, model, budget, view.seat
        self._rng = random.Random(f"{seed} {view.known}")
        self._worth = worth_of_points(view, model.swing)
        self._bidder = Bidder(model, FITTED.bidding)
        self._contracts: dict[object, Rollouts] = {}
        self._wants: Wants = {}
        self._rollouts_cost, self._luck = 0, Luck()

    def move(self) -> Move | None:
        """The best move, or None if the model cannot play on from here."""
        view = self._view
        moves, sample = view.legal_moves(), view.sample()
        rules, values = self._model.rules_for(view)
        by_card = {rules.pack.bit[move.card]: move for move in moves if move.card}
        if plays := plays_to_trick(view, moves):
            hand = self._model.hand(sample)
            if hand is None or len(plays) < len(moves):
                return None
            return by_card[self._play(hand, self._rollouts(sample), sum(by_card)).cards]
        start, is_played = self._bidder.finish(sample, moves[0])
        if not (hand := self._model.hand(start) if is_played else None):
            return None if is_played else self._bid(sample)
        if values.are_avoided and (prompt := view.prompt) and prompt.recipient is not None:
            plan = self._pass(hand, self._rollouts(start), sum(by_card), prompt)
            # Of a pass, the card that is least in doubt goes first. The rest are weighed again.
            return by_card[(min if plan.sweeping else max)(each(plan.cards), key=values.danger)]
        return self._bid(sample)

    def _play(self, hand: Hand, rollouts: Rollouts, legal: int) -> Plan:
        view, policy, pack = self._view, rollouts.policy, hand.rules.pack
        alike = _alike(hand, legal, rollouts.values.kinds)
        if len(set(alike.values())) == 1:
            return Plan(highest(legal) if isinstance(policy, Avoiding) else legal & -legal)
        for seat, pile in enumerate(view.game.layout.with_role("hand")):
            lacks = pack.mask(view.lacks.get(pile.name, ()))
            hand.void[seat] |= sum(suit for suit in pack.suits if suit & lacks == suit)
        plans = {Plan(card): 0.0 for card in alike.values()}
        plans[Plan(alike[policy.choose(hand, legal)])] = _TRUST_IN_POLICY * self._model.swing
        if isinstance(policy, Taking):
            deals = Deals(view, self._model, self._rng, policy.wants_trick)
        else:
            deals = Deals(view, self._model, self._rng)
            could_sweep = _could_sweep(rollouts.values, hand.held[self._me], hand.unplayed)
            if could_sweep and hand.taker in (NOBODY, self._me):
                plans |= {Plan(card, sweeping=True): 0.0 for card in alike.values()}

        def value(held: list[int], plan: Plan) -> float:
            future = hand.holding(held)
            future.play(plan.cards)
            return self._value(rollouts, future, plan.sweeping)

        return self._best(plans, lambda: deals.draw(hand), value)

    def _pass(self, after: Hand, rollouts: Rollouts, legal: int, prompt: Prompt) -> Plan:
        """`after` is the hand as some pass would leave it. Every seat passes the same way round."""
        view, me, seats = self._view, self._me, range(self._view.game.seats)
        values, pack = rollouts.values, after.rules.pack
        move = view.legal_moves()[0]
        held, put_by = pack.mask(view[move.source]), pack.mask(view[move.target])
        count, offset = min(prompt.count, legal.bit_count()), (prompt.recipient or 0) - me
        passing = passing_for(values, FITTED.passing)
        risks = passing.safest(held, legal, count)
        plans = {Plan(cards): -_TRUST_IN_RISK * risk for cards, risk in risks.items()}
        cards = passing.for_sweeping(held, legal, count)
        if _could_sweep(values, held ^ cards, pack.all):
            plans[Plan(cards, sweeping=True)] = max(plans.values())
        unseen = each(pack.all ^ held ^ put_by ^ pack.mask(turned_up(view)))
        feared = sorted(unseen, key=values.danger, reverse=True)

        def deal() -> tuple[list[int], list[int]]:
            """The cards that each seat is dealt, and those of them that it passes."""
            self._rng.shuffle(unseen)
            dealt = [sum(unseen[n :: len(seats) - 1][: after.tricks_left]) for n in seats[:-1]]
            dealt.insert(me, held | put_by)
            size = count + prompt.chosen
            return dealt, [sum([c for c in feared if c & own][:size]) for own in dealt]

        def value(cards: tuple[list[int], list[int]], plan: Plan) -> float:
            dealt, passed = cards
            passed[me] = plan.cards | put_by
            hands = [dealt[s] ^ passed[s] ^ passed[(s - offset) % len(seats)] for s in seats]
            leader = next((s for s in seats if hands[s] & after.rules.opening_lead), after.turn)
            sweeps = plan.sweeping and _could_sweep(values, hands[me], pack.all)
            return self._value(rollouts, Hand.after(after.rules, hands, after.won, leader), sweeps)

        return self._best(plans, deal, value)

    def _bid(self, sample: Position) -> Move:
        """Any other move before the tricks. The choices that follow it are by rule of thumb."""
        view, usual = self._view, self._bidder.choose(sample)
        size = len(held_by(view, self._me))
        bids = {m: n for m in view.legal_moves() if (n := tricks_bid(m, size)) is not None}
        lowest = min(bids.values(), default=0)
        hoped = bids.get(usual, lowest)
        wild = {move for move, n in bids.items() if abs(n - hoped) > _NEAR_BIDS and n > lowest}
        moves = {move: 0.0 for move in view.legal_moves() if move not in wild}
        moves[usual] = _TRUST_IN_POLICY * self._model.swing

        def value(position: Position, move: Move) -> float:
            start, is_played = self._bidder.finish(position, move)
            if is_played and (hand := self._model.hand(start)):
                return self._value(self._rollouts(start), hand)
            return self._worth(points_between(view, start))

        return self._best(moves, Deals(view, self._model, self._rng).draw_position, value)

    def _best(
        self,
        head_starts: Mapping[_Choice, float],
        deal: Callable[[], _Deal],
        value: Callable[[_Deal, _Choice], float],
    ) -> _Choice:
        # A bag costs nothing now, but brings a penalty nearer. So while the game has hands to go,
        # every other trial is scored with the counters at each of their values in turn.
        is_last = could_end_game(self._view, self._model.swing)
        others = () if is_last else self._model.carried
        carried = cycle([each for other in others for each in ((), other)] or [()])

        def trial(running: Sequence[_Choice]) -> tuple[list[float], float]:
            before, dealt = self._cost(), deal()
            self._luck = Luck.draw(self._rng, next(carried))
            values = [value(dealt, choice) for choice in running]
            return values, max((self._cost() - before) / _CARDS_PLAYED, 1 / _MOST_DEALS)

        return successive_halving(head_starts, trial, self._budget, self._model.swing)

    def _rollouts(self, start: Position) -> Rollouts:
        if (key := contract_of(start)) not in self._contracts:
            self._contracts[key] = Rollouts(self._model, start, FITTED, self._wants)
            self._rollouts_cost += _SCORING * len(self._contracts[key].outcomes)
        return self._contracts[key]

    def _value(self, rollouts: Rollouts, hand: Hand, sweeping: bool = False) -> float:
        cards, scorings = hand.tricks_left * hand.rules.size, len(rollouts.outcomes)
        points = rollouts.play_out(hand, self._me, self._luck, sweeping)
        cards *= _TAKING if isinstance(rollouts.policy, Taking) else 1
        self._rollouts_cost += _SETTING_UP + cards + _SCORING * (len(rollouts.outcomes) - scorings)
        return self._worth(points)

    def _cost(self) -> int:
        """The work done so far, in cards played."""
        return self._rollouts_cost + _REAL_MOVE * self._bidder.moves_made


def _alike(hand: Hand, legal: int, kinds: Sequence[int]) -> dict[int, int]:
    """For each card, the highest that is just as good: no card in play comes between them."""
    alike: dict[int, int] = {}
    for card in reversed(each(legal)):
        alike.setdefault(card, card)
        under = highest((hand.unplayed | hand.trick) & hand.rules.pack.below(card))
        if under & legal and all(bool(card & kind) == bool(under & kind) for kind in kinds):
            alike[under] = alike[card]
    return alike


def _could_sweep(values: CardValues, held: int, unplayed: int) -> bool:
    return values.sweep_pays and values.losers(held, unplayed ^ held) <= _MOST_LOSERS
