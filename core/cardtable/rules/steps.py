"""What happens by itself, how a game ends, and what must always be true."""

from collections.abc import Callable
from typing import Any, ClassVar, Literal

from attrs import frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.draft import Draft
from ..model.relations import Kind
from .conditions import Need, as_needs


@frozen
class Step:
    """After the deal and every move, `do(draft)` runs while `ready(draft)` holds.

    The first paragraph of `do`'s docstring goes on the rules page.
    """

    name: str
    ready: Callable[[Board], Any]
    do: Callable[[Draft], None]


@frozen
class Setup:
    """`do(draft)` runs once, as the last part of the deal. Its docstring goes on the rules page."""

    name: str
    do: Callable[[Draft], None]


def set_aside(kind: Kind, source: str, *, to: str) -> Setup:
    """After the deal, every card of that kind leaves the `source` piles for the pile `to`."""

    def take_out(draft: Draft) -> None:
        for pile in draft.piles(source):
            for card in draft[pile]:
                if kind(card):
                    draft.move_card(card, pile, to)

    take_out.__doc__ = f"Wherever {kind} is dealt, it is taken out."
    return Setup("set-aside", take_out)


@frozen(init=False)
class Goal:
    """The game is finished when all these conditions hold.

    With several seats, the `best` score wins. `within` promises an end in so many moves.
    """

    name: ClassVar[str] = "goal"
    when: tuple[Need, ...]
    best: Literal["highest", "lowest"]
    within: int | None

    def __init__(
        self,
        *needs: Need,
        when: Need | tuple[Need, ...] = (),
        best: Literal["highest", "lowest"] = "highest",
        within: int | None = None,
    ) -> None:
        every = as_needs(needs) + as_needs(when)
        if not every or any(need.reads_move for need in every):
            raise LoadError("a goal needs one or more conditions on the board alone")
        if best not in ("highest", "lowest"):
            raise LoadError(f"the best score is 'highest' or 'lowest', not {best!r}")
        for name, value in (("when", every), ("best", best), ("within", within)):
            object.__setattr__(self, name, value)


@frozen
class Invariant:
    """Something true of every position. The test harness checks it; play does not."""

    name: str
    need: Need
