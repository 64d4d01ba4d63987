"""Who sits where, and playing one turn for them."""

from collections.abc import Callable, Mapping
from typing import Protocol

from ..model.moves import Move
from .table import Table
from .view import View


class Player(Protocol):
    """Anything that chooses a seat's moves, such as a computer player."""

    def choose(self, view: View) -> Move | str:
        """One of `view.legal_moves()`."""


class Seating:
    """The players at a table, by seat. A seat that has none is a person's, and is waited for."""

    def __init__(self, players: Mapping[int, Player]) -> None:
        self.players = dict(players)

    def is_waiting(self, table: Table) -> bool:
        """Whether `step` has nothing to do, because a person is to act or the game is over."""
        return table.position.is_over or table.position.turn not in self.players

    def step(self, table: Table, play: Callable[[Move], object] | None = None) -> list[Move]:
        """Play one turn, which a prompt may make several moves, and return its moves.

        `play` makes each one at the table. By default it is `table.play`.
        """
        seat, moves = table.position.turn, []
        while not self.is_waiting(table) and table.position.turn == seat:
            before = table.position
            moves.append(move := before.find_move(self.players[seat].choose(table.view(seat))))
            (play or table.play)(move)
            if (prompt := before._prompt_for(move)) is None or prompt.count <= 1:
                break
        return moves
