"""What happens by itself, how a game ends, and what must always be true."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Literal

from attrs import field, frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.fields import validated
from ..model.relations import Kind
from .card_effects import extract
from .conditions import AnyOf, Need, as_needs
from .effects import Action, as_action, as_actions
from .state_conditions import ScoreReached


@frozen(field_transformer=validated)
class Step:
    """After the deal and every move, `do` happens while `ready` holds.

    `ready` is a condition or a function of the board. `do` is one or more effects or functions.
    """

    name: str
    ready: Callable[[Board], Any]
    do: Action = field(converter=as_action)

    def __attrs_post_init__(self) -> None:
        if isinstance(self.ready, Need) and self.ready.reads_move:
            raise LoadError(f"Step {self.name!r}: ready takes a condition on the board alone")


@frozen(field_transformer=validated)
class Setup:
    """`do` happens once, as the last part of the deal."""

    name: str
    do: Action = field(converter=as_action)


def set_aside(kind: Kind, source: str, *, to: str) -> Setup:
    """After the deal, every card of that kind leaves the `source` piles for the piles `to`."""
    return Setup("set-aside", extract(kind, source, to=to))


@frozen(init=False, field_transformer=validated)
class Goal:
    """The game is finished when all these conditions hold. `then` happens at that moment.

    With several seats, the `best` score wins. `within` promises an end in so many moves.
    """

    name: ClassVar[str] = "goal"
    when: tuple[Need, ...]
    best: Literal["highest", "lowest"]
    within: int | None
    then: tuple[Action, ...]

    def __init__(
        self,
        *needs: Need,
        when: Need | tuple[Need, ...] = (),
        best: Literal["highest", "lowest"] = "highest",
        within: int | None = None,
        then: Action | Iterable[Action] = (),
    ) -> None:
        every = as_needs(needs) + as_needs(when)
        if not every or any(need.reads_move for need in every):
            raise LoadError("a goal needs one or more conditions on the board alone")
        self.__attrs_init__(every, best, within, as_actions(then))

    @property
    def target(self) -> int | None:
        """The score that ends the game, if one does."""
        tests = [need.test for need in self.when]
        tests += [need.test for test in tests if isinstance(test, AnyOf) for need in test.needs]
        return next((test.target for test in tests if isinstance(test, ScoreReached)), None)


@frozen(field_transformer=validated)
class Invariant:
    """Something true of every position. The test harness checks it; play does not."""

    name: str
    need: Need
