"""Turning a save back into a table."""

from collections.abc import Callable
from contextlib import suppress

from cardtable import CardtableError, Game, Position, Table

from .errors import StoreError
from .record import replay
from .saves import Header, Save


def restore(save: Save, load_game: Callable[[], Game]) -> Table:
    """The table with its moves made, and those that were undone ready for redo."""
    try:
        table = replay(_opening(save.header, load_game()), save.entries[: save.standing])
        for seat in save.header.people:
            table.view(seat)  # refuses a seat that the game no longer has
    except CardtableError as error:
        name = save.header.reference.game
        raise StoreError(
            f"the saved game of {name} is kept, but cannot be resumed: {error}"
        ) from error
    with suppress(CardtableError):  # redo reaches as far as the rules still allow
        for entry in save.entries[save.standing :]:
            table.play(entry.move, automatic=entry.automatic)
    while len(table.history) > save.standing:
        if not table.undo():
            table.restart()
    return table


def _opening(header: Header, game: Game) -> Position:
    with suppress(CardtableError):
        if header.deal is not None and str(dealt := game.deal(header.deal)) == header.opening:
            return dealt
    return game.parse_position(header.opening)
