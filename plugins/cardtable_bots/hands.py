"""What a hand is in any game: the play from one deal to the next, or to the end."""

from collections.abc import Iterable

from cardtable import Event, Game, Position


def deals_again(game: Game, events: Iterable[Event]) -> bool:
    """Whether the seats were dealt new cards. Shuffling a shared stock does not count."""
    return any(
        event.kind == "lay" and game.layout.pile(event.target).owner is not None for event in events
    )


def with_scores(position: Position, scores: Iterable[int]) -> Position:
    values = list(position.values)
    values[position.game.layout.slot("scores")] = tuple(scores)
    return Position(position.game, position.contents, values)
