"""What a few hands of random play show about a game: what is worth having, and what gets it."""

import random
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from statistics import correlation, fmean, linear_regression
from typing import Literal, NamedTuple

from cardtable import Board, Card, Game, Move, Position, RuleError

from ..hands import ends_hand, once_per_game, with_scores
from ..stakes import lead

_MOVES_PLAYED = 800
_LONGEST_HAND = 400
_GOOD_FIT = 0.8
_Role = Literal["hand", "won"]
_USUAL_WORTH: dict[_Role, float] = {"hand": -1.0, "won": 1.0}
"""What a card in a pile of each role is taken to be worth, if no hand was scored."""


class Profile(NamedTuple):
    card_worth: Mapping[_Role, float]
    """By a pile's role, the points that each card in it adds to its owner's score."""
    gains: Mapping[Hashable, float]
    """By `sort_of` move, how much it improves its player's evaluation on average."""
    playability: Mapping[Hashable, float]
    """By `kind_of` card, the share of its holder's turns at which it may be played."""
    swing: float
    """A typical lead from one hand."""
    is_reliable: bool
    """False if it matters which cards are won, and not only how many."""

    def evaluate(self, position: Position, seat: int) -> float:
        """The side's lead, with what the cards in hand and the cards won look to add to it."""
        points = [float(score) for score in position.scores]
        for role, worth in self.card_worth.items():
            for owner, count in enumerate(_counts(position, role)):
                points[owner] += worth * count
        return lead(position.game, seat, points)

    def appeal(self, board: Board, move: Move) -> float:
        """For the rollout policy: the best sort of move, with the card that is hardest to play."""
        kept = self.playability.get(kind_of(board, move.card), 0) if move.card else 0.5
        return self.gains.get(sort_of(move), 0) - kept


def sort_of(move: Move) -> Hashable:
    return move.rule, move.size


def kind_of(board: Board, card: Card) -> Hashable:
    return card.rank, card.suit == board.game.layout.order.trump_suit(board)


class _Turn(NamedTuple):
    before: Position
    move: Move
    after: Position


@once_per_game
def profile_of(game: Game) -> Profile:
    try:
        turns, endings = _random_play(game)
    except RuleError:  # it will be reported if play really comes to that
        turns, endings = [], []
    results = [
        [b - a for a, b in zip(t.before.scores, t.after.scores, strict=True)] for t in endings
    ]
    sign = -1 if game.goal.best == "lowest" else 1
    worth = {role: sign * usual for role, usual in _USUAL_WORTH.items()}
    is_reliable = True
    for role in worth if any(len(set(points)) > 1 for points in results) else ():
        slope, fit = _regression([_counts(turn.before, role) for turn in endings], results)
        worth[role] = slope * fit
        is_reliable = is_reliable and (role == "hand" or not slope or fit >= _GOOD_FIT)
    leads = [abs(lead(game, seat, points)) for points in results for seat in range(game.seats)]
    profile = Profile(worth, {}, _playability(turns), fmean(leads or [0]) or 1, is_reliable)
    gains = defaultdict(list)
    for before, move, after in turns:
        seat = before.turn
        gains[sort_of(move)].append(profile.evaluate(after, seat) - profile.evaluate(before, seat))
    # Scaled so that one card more or less outweighs any difference in playability.
    unit = max(map(abs, worth.values())) / 2 or 1
    return profile._replace(gains={sort: fmean(each) / unit for sort, each in gains.items()})


def _random_play(game: Game) -> tuple[list[_Turn], list[_Turn]]:
    """The turns within some hands, and the last turn of each."""
    rng, turns, endings = random.Random(0), list[_Turn](), list[_Turn]()
    for deal in range(1, _MOVES_PLAYED):
        position = with_scores(game.deal(deal), (0,) * game.seats)
        for _ in range(0 if position.is_over else _LONGEST_HAND):
            after, events = position.trace(move := rng.choice(position.legal_moves()))
            if ends_hand(events) or after.is_over:
                endings.append(_Turn(position, move, after))
                break
            turns.append(_Turn(position, move, after))
            position = after
        if len(turns) + len(endings) >= _MOVES_PLAYED:
            break
    return turns, endings


def _counts(board: Board, role: _Role) -> list[int]:
    counts = [0] * board.game.seats
    for pile in board.game.layout.with_role(role):
        if pile.owner is not None:
            counts[pile.owner] += len(board.contents[pile.index])
    return counts


def _regression(
    counts: Sequence[Sequence[int]], points: Sequence[Sequence[int]]
) -> tuple[float, float]:
    """The points for each card more than the other seats have, and the R² of that line."""
    xs, ys = ([v - fmean(row) for row in rows for v in row] for rows in (counts, points))
    if not any(xs):
        return 0, 0
    return linear_regression(xs, ys).slope, correlation(xs, ys) ** 2


def _playability(turns: Sequence[_Turn]) -> dict[Hashable, float]:
    seen = defaultdict(list)
    for board, _, _ in turns:
        moves = board.legal_moves()
        playable = {card for move in moves for card in move.cards}
        for source in {move.source for move in moves if move.cards and move.source}:
            for card in board[source]:
                seen[kind_of(board, card)].append(card in playable)
    return {kind: fmean(each) for kind, each in seen.items()}
