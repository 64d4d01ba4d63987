"""Acting on a review: following the solver's win, or going back to a winnable position."""

from typing import TYPE_CHECKING

from cardtable import IllegalMove, Move
from cardtable_store import Session

if TYPE_CHECKING:
    from cardtable_solver import Review


class Advice:
    """Get one from `GameInPlay.advice`. It is forgotten when the moves change in any other way."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._remember(())

    def note_review(self, review: "Review") -> None:
        """Count a review of the present position as a hint, and keep it."""
        self._session.note_hint()
        last, history = review.last_winnable, self._session.table.history
        winnable = () if last is None else history[: last + 1]
        # An automatic move is undone only with the move that set it off.
        chosen = (number for number, ply in enumerate(winnable) if not ply.automatic)
        self._remember(review.moves, rewind_to=max(chosen, default=None))

    def note_solution(self, moves: tuple[Move, ...]) -> None:
        """Follow these moves instead of the review's, if they are fewer."""
        if 0 < len(moves) < len(self.solution):
            self._solution = moves

    @property
    def solution(self) -> tuple[Move, ...]:
        """The moves that `follow` has still to make."""
        return self._solution if self._is_current() else ()

    @property
    def is_following(self) -> bool:
        """Whether the latest move was one of the solution's."""
        return self._is_following and self._is_current()

    @property
    def cost_of_following(self) -> str | None:
        """A sentence for the player to confirm first, or None if there is no need to ask."""
        if self._session.at_stake:
            return "If the solver finishes this game, it will count as lost."
        return None

    def follow(self) -> None:
        """Make the solution's next move. Unless it is undone, a win will not be the player's."""
        if not (solution := self.solution):
            raise IllegalMove("there is no solution to follow; ask for a review first")
        self._session.play(solution[0], by_solver=True)
        self._remember(solution[1:], is_following=True)

    @property
    def rewind_to(self) -> int | None:
        """How many moves had been made at the last position that the review proved winnable."""
        return self._rewind_to if self._is_current() else None

    def rewind(self) -> Move:
        """Go back to that position. Returns the move that was made there."""
        if (kept := self.rewind_to) is None:
            raise IllegalMove("no earlier position is known to be winnable")
        table = self._session.table
        move = table.history[kept].move
        with self._session.transaction():
            while len(table.history) > kept:
                self._session.undo()
        return move

    def _remember(
        self, solution: tuple[Move, ...], rewind_to: int | None = None, is_following: bool = False
    ) -> None:
        self._version = self._session.version
        self._solution, self._rewind_to, self._is_following = solution, rewind_to, is_following

    def _is_current(self) -> bool:
        return self._version == self._session.version
