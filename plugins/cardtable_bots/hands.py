"""What a hand is in any game: the play from one deal to the next, or to the end."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, wraps
from itertools import takewhile
from typing import NamedTuple, TypeVar

from cardtable import Board, Cards, Draft, Event, Game, Move, Position, SeenMove, Step, View
from cardtable.introspection import ScoreHand, effects_in

LONGEST_HAND = 2000
"""The moves after which a hand is taken to be going round for ever."""
_LONGEST_HAND_OF_TRICKS = 90

_T = TypeVar("_T")


def once_per_game(study: Callable[[Game], _T]) -> Callable[[Game], _T]:
    """Keep what a function finds out about a game."""
    # A game loaded again from an edited file equals the old one, so its identity counts too.
    cached = lru_cache(maxsize=16)(lambda game, identity: study(game))
    return wraps(study)(lambda game: cached(game, id(game)))


class AutomaticStep(NamedTuple):
    is_due: Callable[[Board], object]
    actions: Sequence[Callable[[Draft], object]]
    scoring: ScoreHand | None
    """The declared scoring of a hand, if it is among the actions."""


@once_per_game
def steps_of(game: Game) -> list[AutomaticStep]:
    """All that may happen by itself at the end of a hand, in its order."""

    def is_finished(board: Board) -> bool:
        return all(need.holds(board) for need in game.goal.when)

    steps = []
    declared = [(each.ready, [each.do]) for each in game.declarations if isinstance(each, Step)]
    for is_due, actions in [*declared, (is_finished, list(game.goal.then))]:
        scorings = (effect for effect in effects_in(actions) if isinstance(effect, ScoreHand))
        steps.append(AutomaticStep(is_due, actions, next(scorings, None)))
    return steps


def ends_hand(events: Iterable[Event]) -> bool:
    return any(event.kind == "hand" for event in events)


def held_by(board: Board, seat: int) -> Cards:
    return board[board.game.layout.with_role("hand")[seat]]


class Turn(NamedTuple):
    before: Position
    move: Move
    after: Position
    events: tuple[Event, ...]

    @property
    def is_last(self) -> bool:
        return ends_hand(self.events) or self.after.is_over


def random_hand(
    position: Position,
    rng: random.Random,
    choices: Callable[[Position], Sequence[Move]] = Position.legal_moves,
) -> Iterator[Turn]:
    """The rest of a hand, played at random."""
    for _ in range(0 if position.is_over else LONGEST_HAND):
        move = rng.choice(choices(position))
        yield (turn := Turn(position, move, *position.trace(move)))
        if turn.is_last:
            return
        position = turn.after


def moves_this_hand(view: View) -> Sequence[SeenMove]:
    latest = reversed(view.history_from(-_LONGEST_HAND_OF_TRICKS))
    return list(takewhile(lambda seen: not ends_hand(seen.events), latest))[::-1]


def points_between(before: Board, after: Board) -> tuple[int, ...]:
    return tuple(new - old for new, old in zip(after.scores, before.scores, strict=True))


def with_scores(position: Position, scores: Iterable[int]) -> Position:
    values = list(position.values)
    values[position.game.layout.slot("scores")] = tuple(scores)
    return Position(position.game, position.contents, values)


def opening(game: Game, deal: int, hand: int) -> Position:
    """The start of a later hand of a numbered deal, counting from 0, with the scores at nothing.

    A game that ends sooner gives its last hand.
    """
    start = game.deal(deal)
    for _ in range(hand):
        turns = list(random_hand(start, random.Random(0)))
        if not turns or not ends_hand(turns[-1].events) or turns[-1].after.is_over:
            break
        start = with_scores(turns[-1].after, (0,) * game.seats)
    return start
