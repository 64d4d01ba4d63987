"""Trying each move on sampled deals: for one turn, or to the end of the hand."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

from cardtable import Move, Position, View

from ..halving import Budget, successive_halving
from ..hands import ends_hand
from ..scores import lead
from .profile import Profile, profile_of
from .rummy import RummySearch, least_deadwood
from .turns import TurnSearch

_MOVES_PLAYED = 700
"""The moves that one unit of work plays through."""
_LONGEST_ROLLOUT, _ROUNDS = 120, 4
"""A rollout stops after so many moves or, if the evaluation is reliable, so many for each seat."""
_TRUST_IN_GAIN, _TRUST_IN_POLICY = 8, 4
"""Head starts: a move's immediate gain counts as so many rollouts, and the policy's choice as so
many typical hands."""
_NOISE = 0.1
"""How far chance may outweigh the policy's preference."""


def greedy_move(view: View, seed: int) -> Move:
    """The move that leaves the seat best placed at the end of its turn."""
    rng, moves = _shuffled_moves(view, seed)
    if melds := view.game.layout.melds:
        turns = least_deadwood(view, melds)
    else:
        turns = _turns(view, profile_of(view.game).by_numbers)
    values = turns.mean_values(moves, rng)
    return max(moves, key=values.__getitem__)


def searched_move(view: View, seed: int, budget: Budget) -> Move:
    rng, moves = _shuffled_moves(view, seed)
    if melds := view.game.layout.melds:
        return RummySearch(view, melds).move(moves, rng)
    profile = profile_of(view.game)
    gains = _turns(view, profile.evaluate).mean_values(moves, rng, 1)
    head_starts = {move: _TRUST_IN_GAIN * gain for move, gain in gains.items()}
    head_starts[max(moves, key=lambda m: profile.appeal(view, m))] += (
        _TRUST_IN_POLICY * profile.swing
    )

    def trial(running: Sequence[Move]) -> tuple[list[float], float]:
        position = view.sample(rng)
        # The same noise steers each move's rollout, so the rollouts differ mostly by that move.
        noise: dict[str, float] = defaultdict(lambda: _NOISE * rng.random())
        ends = [_roll_out(position, move, profile, noise, budget) for move in running]
        if budget.is_late():  # rollouts that were cut short cannot be compared
            return [0.0] * len(running), budget.work
        return [value for value, _ in ends], sum(4 + length for _, length in ends) / _MOVES_PLAYED

    return successive_halving(head_starts, trial, budget, profile.swing)


def _roll_out(
    position: Position, move: Move, profile: Profile, noise: Mapping[str, float], budget: Budget
) -> tuple[float, int]:
    """The mover's lead after playing on, and how many moves that took."""
    seat, made, length = position.turn, Counter[str](), 0

    def appeal(move: Move) -> float:
        # A move that has been made already waits its turn, or play could go round for ever.
        return profile.appeal(position, move) + noise[move.text] - _NOISE * made.get(move.text, 0)

    longest = _ROUNDS * position.game.seats if profile.is_reliable else _LONGEST_ROLLOUT
    while length < longest and not budget.is_late():
        position, events = position.trace(move)
        made[move.text] += 1
        length += 1
        if ends_hand(events) or not (moves := position.legal_moves()):
            return lead(position.game, seat, position.scores), length
        move = max(moves, key=appeal) if moves[1:] else moves[0]
    return profile.evaluate(position, seat), length


def _turns(view: View, evaluate: Callable[[Position, int], float]) -> TurnSearch:
    def ending(before: Position, move: Move, after: Position) -> float:
        return lead(view.game, view.seat, after.scores)

    return TurnSearch(view, lambda position: evaluate(position, view.seat), ending)


def _shuffled_moves(view: View, seed: int) -> tuple[random.Random, list[Move]]:
    """The legal moves in an order of chance, so that a tie does not always go the same way."""
    rng, moves = random.Random(f"{seed} {len(view.events)} {view.known}"), list(view.legal_moves())
    rng.shuffle(moves)
    return rng, moves
