"""What a few hands of random play show about a game: what is worth having, and what gets it."""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import islice
from operator import add
from statistics import correlation, fmean, linear_regression, median
from typing import Literal, NamedTuple

from cardtable import Board, Card, Cards, Game, Move, Position, RuleError
from cardtable.introspection import ScoreHand

from ..hands import Turn, once_per_game, points_between, random_hand, steps_of
from ..scores import lead

_Role = Literal["hand", "won"]

_MOVES_PLAYED, _LONGEST_HAND = 800, 400
_USUAL_WORTH: dict[_Role, float] = {"hand": -1, "won": 1}
"""What a card in a pile of each role is taken to be worth, if no hand was scored."""
_GOOD_FIT, _FAIR_FIT = 0.8, 0.15
"""The R² at which the number of cards won, or the number held, is enough to judge by."""
_DEGREES = 10
_LONG_SUIT = 0.4
"""The appeal of naming a suit or shedding a card of it, if the whole hand is of that suit."""
_CHANCE_RATIO = 1.35
"""A burden within this ratio of the usual one is put down to chance."""


class Profile(NamedTuple):
    card_worth: Mapping[_Role, float]
    """By a pile's role, the points that each card in it adds to its owner's score."""
    burdens: Mapping[Hashable, float]
    """By kind of card, how long it waits for a turn at which it may be played. The mean is 1."""
    gains: Mapping[Hashable, float]
    """By sort of move, how much it improves its player's evaluation on average, in cards."""
    swing: float
    """A typical lead from one hand."""
    is_reliable: bool
    """Whether the evaluation says enough about a hand's result for a rollout to stop early."""
    running_score: ScoreHand | None
    """The game's scoring, if it can be asked what the cards won so far are worth."""

    def by_numbers(self, position: Position, seat: int) -> float:
        """The side's lead, with what the numbers of cards held and won look to add to it."""
        return self._lead(position, seat, len)

    def evaluate(self, position: Position, seat: int) -> float:
        """The same but, where cards must be got rid of, weighing each by its burden."""
        if not self.burdens:
            return self.by_numbers(position, seat)
        trumps = position.game.layout.order.trump_suit(position)
        return self._lead(position, seat, lambda cards: sum(self._burden(c, trumps) for c in cards))

    def appeal(self, board: Board, move: Move) -> float:
        """The rollout policy prefers the best sort of move, awkward cards and long suits."""
        gain, suit = self.gains.get(_sort_of(move), 0), move.value
        if move.card and self.burdens:
            gain += self._burden(move.card, board.game.layout.order.trump_suit(board)) / 2
            suit = move.card.suit
        hands = board.game.layout.with_role("hand")
        if suit and hands[board.turn :] and (held := board[hands[board.turn]]):
            gain += _LONG_SUIT * [card.suit for card in held].count(str(suit)) / len(held)
        return gain

    def _burden(self, card: Card, trumps: str) -> float:
        return self.burdens.get(_kind_of(card, trumps), 1)

    def _lead(self, position: Position, seat: int, size: Callable[[Cards], float]) -> float:
        points = [float(score) for score in position.scores]
        if self.running_score:
            points = list(map(add, points, _points_so_far(self.running_score, position)))
        for role, worth in self.card_worth.items():
            for owner, cards in enumerate(_sizes(position, role, size) if worth else ()):
                points[owner] += worth * cards
        return lead(position.game, seat, points)


def _sort_of(move: Move) -> Hashable:
    return move.rule, move.size


def _kind_of(card: Card, trumps: str) -> Hashable:
    return card.rank, card.suit == trumps


@once_per_game
def profile_of(game: Game) -> Profile:
    try:
        turns, endings = _random_play(game)
    except RuleError:  # it will be reported if play really comes to that
        turns, endings = [], []
    results = [points_between(turn.before, turn.after) for turn in endings]
    sign = -1 if game.goal.best == "lowest" else 1
    worth = {role: 0 if endings else sign * usual for role, usual in _USUAL_WORTH.items()}
    fits = dict.fromkeys(worth, 1.0)
    for role in worth if any(len(set(points)) > 1 for points in results) else ():
        slope, fits[role] = _regression([_sizes(t.before, role, len) for t in endings], results)
        worth[role] = slope * fits[role]
    is_reliable = fits["won"] >= _GOOD_FIT if worth["won"] else fits["hand"] >= _FAIR_FIT
    if scoring := _running_score(game, turns) if worth["won"] and not is_reliable else None:
        worth, is_reliable = dict.fromkeys(worth, 0.0), True
    if not worth["won"] and any(map(_takes_up_winnings, turns)):
        worth["won"] = worth["hand"]
    is_shedding = sign * worth["hand"] < 0 and worth["won"] in (0, worth["hand"])
    leads = [abs(lead(game, seat, points)) for points in results for seat in range(game.seats)]
    burdens = _burdens(turns) if is_shedding else {}
    profile = Profile(worth, burdens, {}, fmean(leads or [0]) or 1, is_reliable, scoring)
    gains, card = defaultdict(list), max(map(abs, worth.values())) or 1
    for before, move, after, _ in turns:
        gain = profile.by_numbers(after, before.turn) - profile.by_numbers(before, before.turn)
        gains[_sort_of(move)].append(gain / card)
    return profile._replace(gains={sort: fmean(each) for sort, each in gains.items()})


def _random_play(game: Game) -> tuple[list[Turn], list[Turn]]:
    """The turns within some hands, and the last turn of each."""
    rng, turns, endings = random.Random(0), list[Turn](), list[Turn]()
    for deal in range(1, _MOVES_PLAYED):
        for turn in islice(random_hand(game.deal(deal), rng), _LONGEST_HAND):
            (endings if turn.is_last else turns).append(turn)
        if len(turns) + len(endings) >= _MOVES_PLAYED:
            break
    return turns, endings


def _sizes(board: Board, role: _Role, size: Callable[[Cards], float]) -> list[float]:
    sizes = [0.0] * board.game.seats
    for pile in board.game.layout.with_role(role):
        if pile.owner is not None:
            sizes[pile.owner] += size(board.contents[pile.index])
    return sizes


def _regression(
    sizes: Sequence[Sequence[float]], points: Sequence[Sequence[float]]
) -> tuple[float, float]:
    """The points for each card more than the other seats have, and the R² of that line."""
    xs, ys = ([v - fmean(row) for row in rows for v in row] for rows in (sizes, points))
    return (linear_regression(xs, ys).slope, correlation(xs, ys) ** 2) if any(xs) else (0, 0)


def _running_score(game: Game, turns: Sequence[Turn]) -> ScoreHand | None:
    """The declared scoring, if what it gives for a hand in progress goes up and down by degrees."""
    for scoring in filter(None, (step.scoring for step in steps_of(game))):
        if len({tuple(_points_so_far(scoring, turn.after)) for turn in turns[::8]}) > _DEGREES:
            return scoring
    return None


def _points_so_far(scoring: ScoreHand, position: Position) -> Sequence[int]:
    try:
        return scoring.points(position)
    except Exception:  # a scorer need not expect to be asked before the hand is over
        return [0] * position.game.seats


def _takes_up_winnings(turn: Turn) -> bool:
    moved = (event for event in turn.events if event.kind == "move")
    pile = turn.before.pile
    return any((pile(e.source).role, pile(e.target).role) == ("won", "hand") for e in moved)


def _burdens(turns: Sequence[Turn]) -> dict[Hashable, float]:
    blocked = defaultdict(list)
    for board, *_ in turns:
        moves, trumps = board.legal_moves(), board.game.layout.order.trump_suit(board)
        playable = {card for move in moves for card in move.cards}
        hands = (pile for pile in board.game.layout.with_role("hand") if pile.owner == board.turn)
        if not playable >= (held := {card for pile in hands for card in board[pile]}):
            for card in held:
                blocked[_kind_of(card, trumps)].append(card not in playable)
    waits = {kind: (len(each) + 4) / (each.count(False) + 1) for kind, each in blocked.items()}
    usual = fmean([waits[kind] for kind, each in blocked.items() for _ in each] or [1])
    ratios = {kind: wait / usual for kind, wait in waits.items()}
    return {kind: median([r / _CHANCE_RATIO, 1, r * _CHANCE_RATIO]) for kind, r in ratios.items()}
