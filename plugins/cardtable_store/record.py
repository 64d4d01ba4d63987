"""A game from its opening to its latest move."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from attrs import frozen

from cardtable import Game, IllegalMove, Position, Table, quoted, read_deal

from .errors import RecordError


class Entry(NamedTuple):
    """One move as it is written down."""

    move: str
    automatic: bool
    by_solver: bool = False
    """Made while the player watched the solution. Saves keep this; records do not."""


@frozen
class Record:
    """Get one from `Record.of`, `read_record` or `parse_record`."""

    opening: Position
    deal: int | str | None
    _entries: tuple[Entry, ...]

    @classmethod
    def of(cls, table: Table, deal: int | str | None = None) -> Self:
        """The moves made at a table. `deal` is kept only if it gives that opening."""
        if deal is not None:
            deal = read_deal(deal) if table.game.deal(deal) == table.opening else None
        return cls(
            table.opening, deal, tuple(Entry(str(ply.move), ply.automatic) for ply in table.history)
        )

    @property
    def game(self) -> Game:
        return self.opening.game

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(entry.move for entry in self._entries)

    def table(self) -> Table:
        """A new table with every move made, so that they can be undone."""
        return replay(self.opening, self._entries)


def replay(opening: Position, entries: Iterable[Entry]) -> Table:
    table = Table(opening)
    for number, (move, automatic, _) in enumerate(entries, 1):
        try:
            table.play(move, automatic=automatic)
        except IllegalMove as error:
            raise refusal(number, move, error) from error
    return table


def refusal(number: int, move: str, error: IllegalMove) -> RecordError:
    return RecordError(f"move {number}, {quoted(move)}, is not legal: {error}")
