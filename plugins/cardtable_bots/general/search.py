"""Trying each move on sampled deals: for one turn, or to the end of the hand."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

from cardtable import HIDDEN, Card, Melds, Move, Position, View

from ..halving import Budget, successive_halving
from ..hands import ends_hand
from ..stakes import lead
from ..weights import FITTED
from .melding import expected_deadwood, uses
from .profile import Profile, profile_of

Evaluation = Callable[[Position], float]

_MOVES_PLAYED = 1600
"""The moves that one unit of work plays through."""
_LONGEST_ROLLOUT, _ROUNDS = 120, 4
"""A rollout stops after so many moves or, if the evaluation is reliable, so many for each seat."""
_GLANCES = 4
"""The deals on which a move's immediate effect is judged."""
_LONGEST_TURN, _BRANCHES = 3, 2
"""How many moves of one turn are looked through, and how many of each are followed further."""
_TRUST_IN_GAIN, _TRUST_IN_POLICY = 8, 4
"""Head starts: a move's immediate gain counts as so many rollouts, and the policy's choice as so
many typical hands."""
_WHIM = 0.1
"""How far chance may outweigh the policy's preference."""
_FEEDING = 4
"""What a discard costs, in deadwood, for each meld that the next seat could use it in."""


def greedy_move(view: View, seed: int) -> Move:
    """The move that leaves the seat best placed at the end of its turn."""
    rng, moves = _shuffled_moves(view, seed)
    melds, seat = view.game.layout.melds, view.seat
    if melds:
        turns = _Turns(view, lambda position: -melds.deadwood(_hand(position, seat)))
    else:
        turns = _Turns(view, lambda position: profile_of(view.game).by_numbers(position, seat))
    values = turns.mean_values(moves, rng)
    return max(moves, key=values.__getitem__)


def searched_move(view: View, seed: int, budget: Budget) -> Move:
    rng, moves = _shuffled_moves(view, seed)
    if melds := view.game.layout.melds:
        return _melding_move(view, melds, moves, rng, budget)
    profile = profile_of(view.game)
    gains = _Turns(view, lambda end: profile.evaluate(end, view.seat)).mean_values(moves, rng, 1)
    head_starts = {move: _TRUST_IN_GAIN * gain for move, gain in gains.items()}
    head_starts[max(moves, key=lambda m: profile.appeal(view, m))] += (
        _TRUST_IN_POLICY * profile.swing
    )

    def trial(running: Sequence[Move]) -> tuple[list[float], float]:
        position = view.sample(rng)
        # The same whims steer each move's rollout, so the rollouts differ mostly by that move.
        whims: dict[str, float] = defaultdict(lambda: _WHIM * rng.random())
        ends = [_roll_out(position, move, profile, whims, budget) for move in running]
        if budget.is_late():  # rollouts that were cut short cannot be compared
            return [0.0] * len(running), 0
        return [value for value, _ in ends], sum(4 + length for _, length in ends) / _MOVES_PLAYED

    return successive_halving(head_starts, trial, budget)


def _roll_out(
    position: Position, move: Move, profile: Profile, whims: Mapping[str, float], budget: Budget
) -> tuple[float, int]:
    """The mover's lead after playing on, and how many moves that took."""
    seat, made, length = position.turn, Counter[str](), 0

    def appeal(move: Move) -> float:
        # A move that has been made already waits its turn, or play could go round for ever.
        return profile.appeal(position, move) + whims[move.text] - _WHIM * made.get(move.text, 0)

    longest = _ROUNDS * position.game.seats if profile.is_reliable else _LONGEST_ROLLOUT
    while length < longest and not budget.is_late():
        position, events = position.trace(move)
        made[move.text] += 1
        length += 1
        if ends_hand(events) or not (moves := position.legal_moves()):
            return lead(position.game, seat, position.scores), length
        move = max(moves, key=appeal) if moves[1:] else moves[0]
    return profile.evaluate(position, seat), length


def _melding_move(
    view: View, melds: Melds, moves: list[Move], rng: random.Random, budget: Budget
) -> Move:
    """A rummy hand seldom ends in a rollout, so one turn is searched and the hand then judged."""
    layout, seat = view.game.layout, view.seat
    unseen = Counter(layout.deck.cards) - Counter(c.up for cards in view.known for c in cards)
    theirs = view.known[layout.with_role("hand")[view.left_of(seat)].index]
    chances = dict.fromkeys(unseen, theirs.count(HIDDEN) / (unseen.total() or 1))
    chances |= {card: 1.0 for card in theirs if card is not HIDDEN}

    def evaluate(position: Position) -> float:
        hand = _hand(position, seat)
        cost = expected_deadwood(melds, layout.deck, hand, unseen.keys() - hand, FITTED.melding)
        discards = filter(None, map(position.top, layout.with_role("waste")))
        return -cost - _FEEDING * sum(uses(melds, layout.deck, card, chances) for card in discards)

    turns = _Turns(view, evaluate)

    def trial(running: Sequence[Move]) -> tuple[list[float], float]:
        position, before = view.sample(rng), turns.moves_made
        values = [turns.value(position, move) for move in running]
        return values, 2 * (4 + turns.moves_made - before) / _MOVES_PLAYED

    return successive_halving(dict.fromkeys(moves, 0.0), trial, budget)


class _Turns:
    """Looks through what a seat can do before another seat acts."""

    def __init__(self, view: View, evaluate: Evaluation) -> None:
        self._view, self._evaluate = view, evaluate
        self.moves_made = 0

    def mean_values(
        self, moves: Sequence[Move], rng: random.Random, depth: int = _LONGEST_TURN
    ) -> dict[Move, float]:
        samples = [self._view.sample(rng) for _ in range(_GLANCES)]
        means = {}
        for move in moves:
            values = [self.value(each, move, depth) for each in samples[:2]]
            if values[0] != values[1]:  # the unseen cards matter
                values += [self.value(each, move, depth) for each in samples[2:]]
            means[move] = fmean(values)
        return means

    def value(self, position: Position, move: Move, depth: int = _LONGEST_TURN) -> float:
        """The evaluation after this move and the best of those that complete the turn."""
        return self._best(position, [move], depth)

    def _best(self, position: Position, moves: Sequence[Move], depth: int) -> float:
        seat, finished, unfinished = self._view.seat, [], []
        for move in moves:
            after, events = position.trace(move)
            self.moves_made += 1
            if ends_hand(events) or after.is_won:
                finished.append(self._result(after))
            elif after.turn != seat or depth == 1 or after.is_over:
                finished.append(self._evaluate(after))
            else:
                unfinished.append(after)
        if unfinished[_BRANCHES:]:
            unfinished.sort(key=self._evaluate, reverse=True)
        finished += [self._best(p, p.legal_moves(), depth - 1) for p in unfinished[:_BRANCHES]]
        return max(finished)

    def _result(self, end: Position) -> float:
        view = self._view
        so_far = lead(view.game, view.seat, view.scores) if view.game.layout.melds else 0
        return lead(view.game, view.seat, end.scores) - so_far


def _shuffled_moves(view: View, seed: int) -> tuple[random.Random, list[Move]]:
    """The legal moves in an order of chance, so that a tie does not always go the same way."""
    rng, moves = random.Random(f"{seed} {len(view.events)} {view.known}"), list(view.legal_moves())
    rng.shuffle(moves)
    return rng, moves


def _hand(position: Position, seat: int) -> tuple[Card, ...]:
    return position[position.game.layout.with_role("hand")[seat]]
