"""Conditions on a position or a move, each with the reason that it gives for refusing."""

from collections.abc import Callable, Iterable
from inspect import Parameter, signature
from typing import Any

from attrs import field, frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.layout import Layout
from ..model.moves import Move


@frozen
class Need:
    """`test(board)` or `test(board, move)` must hold. If not, a player is told `reason`."""

    reason: str
    test: Callable[[Board], Any] | Callable[[Board, Move], Any]
    reads_move: bool = field(init=False, repr=False)

    @reads_move.default
    def _takes_two_arguments(self) -> bool:
        if not isinstance(self.reason, str) or not callable(self.test):
            raise LoadError("Need takes a reason and then a function")
        required = [
            p for p in signature(self.test).parameters.values() if p.default is Parameter.empty
        ]
        if len(required) not in (1, 2):
            raise LoadError(f"the test for {self.reason!r} must take (board) or (board, move)")
        return len(required) == 2

    def holds(self, board: Board, move: Move | None = None) -> bool:
        test: Callable[..., Any] = self.test
        return bool(test(board, move) if self.reads_move else test(board))

    def __bool__(self) -> bool:
        raise LoadError(
            "Python's and, or and not cannot combine conditions; "
            "list several, or ask one with .holds(board)"
        )


@frozen
class PileSizes:
    """The test of a stock condition, kept as data so that a solver can read it."""

    piles: str
    least: int = 0
    most: int | None = None

    def __call__(self, board: Board) -> bool:
        for pile in board.game.layout.select(self.piles):
            held = len(board.contents[pile.index])
            if held < self.least or (self.most is not None and held > self.most):
                return False
        return True


def listed(names: Iterable[str], joiner: str = "and") -> str:
    """Words as a list in a sentence: "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} {joiner} {last}" if others else last


def all_empty(piles: str, reason: str = "") -> Need:
    """None of these piles holds a card."""
    return Need(reason or f"the {listed(piles.split())} must be empty", PileSizes(piles, most=0))


def none_empty(piles: str, reason: str = "") -> Need:
    """Each of these piles holds a card."""
    default = f"no pile of the {listed(piles.split(), 'or')} may be empty"
    return Need(reason or default, PileSizes(piles, least=1))


def each_holds(piles: str, cards: int, reason: str = "") -> Need:
    """Each of these piles holds exactly so many cards."""
    default = f"each {listed(piles.split())} pile must hold {cards} card{'s' * (cards != 1)}"
    return Need(reason or default, PileSizes(piles, cards, cards))


def as_needs(needs: Need | Iterable[Need]) -> tuple[Need, ...]:
    many = tuple(needs) if isinstance(needs, Iterable) else (needs,)
    for need in many:
        if not isinstance(need, Need):
            raise LoadError(f"a condition is a Need(reason, test), not {need!r}")
    return many


def check_needs(needs: Iterable[Need], layout: Layout) -> None:
    for need in needs:
        if isinstance(need.test, PileSizes):
            layout.select(need.test.piles)
