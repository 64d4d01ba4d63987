"""One game being played: its opening, its moves, undo and redo, and each seat's view."""

from collections.abc import Sequence

from attrs import frozen

from ..errors import CardtableError
from ..model.moves import Event, Move
from ..rules.points import Points
from .autoplay import finishing_moves, safe_move
from .knowledge import Knowledge
from .position import Position
from .progress import MOST_POSITIONS, can_progress
from .view import View


@frozen
class Ply:
    """One move that was made at a table."""

    seat: int
    move: Move
    automatic: bool
    """Made for the player, and undone together with the move before."""
    events: tuple[Event, ...]
    position: Position
    """The position after it."""
    score: int
    """The table's score after it."""


class Table:
    """One game being played. What a seat may know of it is in its `view`."""

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):
            given = type(position).__name__
            raise CardtableError(f"a table takes a position, such as game.deal(1), not a {given}")
        self.game = position.game
        self.opening = position
        self._plies: list[Ply] = []
        self._undone: list[Ply] = []
        self._points = [p for p in self.game.declarations if isinstance(p, Points)]
        self._knowledge: dict[int, Knowledge] = {}

    @property
    def position(self) -> Position:
        return self._plies[-1].position if self._plies else self.opening

    @property
    def history(self) -> Sequence[Ply]:
        """The moves made and not undone, oldest first. Do not change it."""
        return self._plies

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(ply.move for ply in self._plies)

    @property
    def score(self) -> int | None:
        """What the game's `Points` add up to, or None if it declares none."""
        if not self._points:
            return None
        if self._plies:
            return self._plies[-1].score
        return sum(points.amount for points in self._points if points.at_start)

    @property
    def can_undo(self) -> bool:
        return any(not ply.automatic for ply in self._plies)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_stuck(self) -> bool:
        """Whether no progress is left: there is no move, or all of them only go round."""
        return not self.position.is_won and self.can_progress() is False

    def can_progress(self, most_positions: int = MOST_POSITIONS) -> bool | None:
        """Whether some line of play makes progress. None if so many positions do not settle it."""
        return can_progress(self.position, most_positions)

    def play(self, move: Move | str, *, automatic: bool = False) -> Ply:
        """Make a move. If it is refused, `IllegalMove` says why and nothing changes."""
        before = self.position
        move = before.find_move(move)
        after, events = before._trace(move)
        earned = sum(points.earned(events, self.game.layout) for points in self._points)
        if (at_end := [points for points in self._points if points.left_in]) and after.is_over:
            earned += sum(points._earned_at_end(after) for points in at_end)
        ply = Ply(before.turn, move, automatic, events, after, (self.score or 0) + earned)
        self._plies.append(ply)
        self._undone.clear()
        return ply

    def autoplay(self, *, safe: bool = True, finish: bool = True) -> list[Ply]:
        """Send `safe` cards home, and `finish` a game that is plainly won. Returns the moves.

        A card that the player has just taken back stays where it is.
        """
        played = []
        last = self._plies[-1].move if self._plies else None
        while safe and (move := safe_move(self.position, last)):
            played.append(self.play(move, automatic=True))
        if finish:
            played += [self.play(move, automatic=True) for move in finishing_moves(self.position)]
        return played

    def undo(self, seat: int | None = None) -> bool:
        """Take back the last chosen move, or `seat`'s last, with all that followed it.

        Returns whether there was one.
        """
        for kept in range(len(self._plies) - 1, -1, -1):
            if _chosen_by(self._plies[kept], seat):
                self._rewind(kept)
                return True
        return False

    def redo(self, seat: int | None = None) -> bool:
        """Make again what `undo(seat)` took back. Returns whether there was anything."""
        if not self._undone:
            return False
        self._plies.append(self._undone.pop())
        while self._undone and not _chosen_by(self._undone[-1], seat):
            self._plies.append(self._undone.pop())
        return True

    def restart(self) -> None:
        """Go back to the opening. `redo` can then make the moves again."""
        self._rewind(0)

    def view(self, seat: int = 0) -> View:
        """What the seat may see now, and has seen so far."""
        if isinstance(seat, bool | float) or seat not in range(self.game.seats):
            seats = f"seats 0 to {self.game.seats - 1}" if self.game.seats > 1 else "only seat 0"
            raise CardtableError(f"{self.game.name} has {seats}, not {seat!r}")
        if seat not in self._knowledge:
            self._knowledge[seat] = Knowledge(self.opening, seat)
        knowledge = self._knowledge[seat]
        for ply in self._plies[knowledge.plies :]:
            knowledge.watch(ply.move, ply.events, ply.position, automatic=ply.automatic)
        return View(self.position, knowledge)

    def _rewind(self, kept: int) -> None:
        self._undone += reversed(self._plies[kept:])
        del self._plies[kept:]
        for knowledge in self._knowledge.values():
            knowledge.rewind(kept)


def _chosen_by(ply: Ply, seat: int | None) -> bool:
    return not ply.automatic and seat in (None, ply.seat)
