"""What a hand is in any game: the play from one deal to the next, or to the end."""

import random
from collections.abc import Iterable

from cardtable import Event, Game, Position

LONGEST_HAND = 2000
"""The moves after which a hand is taken to be going round for ever."""


def deals_again(game: Game, events: Iterable[Event]) -> bool:
    """Whether the seats were dealt new cards. Shuffling a shared stock does not count."""
    return any(
        event.kind == "lay" and game.layout.pile(event.target).owner is not None for event in events
    )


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
        if (following := _next_hand(start)) is None:
            break
        start = with_scores(following, (0,) * game.seats)
    return start


def _next_hand(position: Position) -> Position | None:
    rng = random.Random(0)
    for _ in range(LONGEST_HAND):
        if position.is_over:
            break
        position, events = position.trace(rng.choice(position.legal_moves()))
        if deals_again(position.game, events) and not position.is_over:
            return position
    return None
