"""Conditions on a position or a move, each with the reason that it gives for refusing.

The vocabulary's conditions have a `Test` in place of a function, so that tools can read them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from inspect import Parameter, signature
from typing import Any

from attrs import field, frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.fields import check_called
from ..model.layout import Layout
from ..model.moves import Move
from ..model.variables import Fact
from ..words import listed


class Test(ABC):
    """A condition's test, as an object that tools can inspect."""

    __slots__ = ()
    __test__ = False  # or pytest would collect it from any test module that imports it

    @abstractmethod
    def __call__(self, board: Board, move: Move | None = None) -> bool: ...

    @abstractmethod
    def words(self, must: str) -> str:
        """The test as a rule, in which `must` is "must" or "must not"."""

    @property
    def reads_move(self) -> bool:
        return False

    def check(self, layout: Layout) -> None:  # noqa: B027
        """Raise `LoadError` if it names something that the layout lacks."""

    def narrow(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves that pass."""
        return [move for move in moves if self(board, move)]

    def facts(self, board: Board) -> Iterable[Fact]:
        """What a player needs to be shown because of this test."""
        return ()

    def _parts(self) -> "Iterable[Need]":
        """The conditions that it is made of."""
        return ()


@frozen
class Need:
    """`test(board)` or `test(board, move)` must hold. If not, a player is told `reason`.

    Combine conditions with `&`, `|` and `~`.
    """

    reason: str
    test: Callable[[Board], Any] | Callable[[Board, Move], Any]
    reads_move: bool = field(init=False, repr=False)

    @reads_move.default
    def _takes_two_arguments(self) -> bool:
        if not isinstance(self.reason, str) or not callable(self.test):
            raise LoadError("Need takes a reason and then a function")
        if isinstance(self.test, Test):
            return self.test.reads_move
        required = [
            p for p in signature(self.test).parameters.values() if p.default is Parameter.empty
        ]
        if len(required) not in (1, 2):
            raise LoadError(f"the test for {self.reason!r} must take (board) or (board, move)")
        return len(required) == 2

    def holds(self, board: Board, move: Move | None = None) -> bool:
        test: Callable[..., Any] = self.test
        return bool(test(board, move) if self.reads_move else test(board))

    __call__ = holds

    def worded(self, reason: str) -> "Need":
        """The same condition with another reason."""
        return Need(reason, self.test)

    def _narrow(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        if not self.reads_move:
            return moves if self.holds(board) else ()
        if isinstance(self.test, Test):
            return self.test.narrow(board, moves)
        return [move for move in moves if self.holds(board, move)]

    def __and__(self, other: "Need") -> "Need":
        return AllOf.of(self, other)

    def __or__(self, other: "Need") -> "Need":
        return AnyOf.of(self, other)

    def __invert__(self) -> "Need":
        return stated(Not(self))

    def __bool__(self) -> bool:
        raise LoadError(
            "Python's and, or and not cannot combine conditions; "
            "write &, | or ~, or ask one with .holds(board)"
        )


def stated(test: Test, reason: str = "") -> Need:
    """A condition whose reason is, by default, its test's own words."""
    return Need(reason or test.words("must"), test)


@frozen
class _Joined(Test):
    needs: tuple[Need, ...]

    @classmethod
    def of(cls, *needs: Need) -> Need:
        """Join conditions. `a & b & c` makes one test of three parts, not two nested tests."""
        parts: list[Need] = []
        for need in as_needs(needs):
            parts += need.test.needs if type(need.test) is cls and _is_unworded(need) else [need]
        return stated(cls(tuple(parts)))

    @property
    def reads_move(self) -> bool:
        return any(need.reads_move for need in self.needs)

    def _parts(self) -> Iterable[Need]:
        return self.needs

    def _listed(self, must: str, joiner: str) -> str:
        reasons = [need.reason if must == "must" else (~need).reason for need in self.needs]
        if any(map(_is_unworded, self.needs)):  # the commas show how "and" and "or" group
            return f", {joiner} ".join(reasons)
        return listed(reasons, joiner)


def _is_unworded(need: Need) -> bool:
    """Whether it was made by `&` or `|`, and has no reason of the author's own."""
    return isinstance(need.test, _Joined) and need.reason == need.test.words("must")


class AllOf(_Joined):
    """`a & b`."""

    __slots__ = ()

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        return all(need.holds(board, move) for need in self.needs)

    def words(self, must: str) -> str:
        return self._listed(must, "and" if must == "must" else "or")


class AnyOf(_Joined):
    """`a | b`."""

    __slots__ = ()

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        return any(need.holds(board, move) for need in self.needs)

    def words(self, must: str) -> str:
        return self._listed(must, "or" if must == "must" else "and")


@frozen
class Not(Test):
    """`~a`."""

    need: Need

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        return not self.need.holds(board, move)

    @property
    def reads_move(self) -> bool:
        return self.need.reads_move

    def _parts(self) -> Iterable[Need]:
        return (self.need,)

    def words(self, must: str) -> str:
        if must != "must":
            return self.need.reason
        if isinstance(self.need.test, Test):
            return self.need.test.words("must not")
        return f"this must not hold: {self.need.reason}"


def as_needs(needs: Need | Iterable[Need]) -> tuple[Need, ...]:
    many = tuple(needs) if isinstance(needs, Iterable) and not isinstance(needs, str) else (needs,)
    for need in many:
        check_called(need)
        if not isinstance(need, Need):
            raise LoadError(f"when and prefer take a Need(reason, test) or several, not {need!r}")
    return many


def tests_in(needs: Iterable[Need]) -> Iterator[Test]:
    """Every `Test` among the conditions, nested ones included."""
    for need in needs:
        if isinstance(need.test, Test):
            yield need.test
            yield from tests_in(need.test._parts())


def check_needs(needs: Iterable[Need], layout: Layout) -> None:
    for test in tests_in(needs):
        test.check(layout)


def as_fact(need: Need) -> str:
    """A condition's reason as a statement, to follow "if" or "when"."""
    text = need.reason
    for rule, fact in _STATEMENTS.items():
        text = text.replace(rule, fact)
    return text


_STATEMENTS = {
    "must not be": "is not",
    "must be": "is",
    "may be": "is",
    "must not hold": "does not hold",
    "must hold": "holds",
}
