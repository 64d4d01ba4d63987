"""Reading the table. Positions, drafts and views all answer these questions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .cards import Card, Cards
from .piles import Pile
from .variables import Value

if TYPE_CHECKING:
    from ..play.game import Game


class Board:
    """Cards on piles, and variables. A pile is given as a `Pile` or by its name."""

    __slots__ = ("contents", "game", "values")

    game: "Game"
    contents: Sequence[Cards]
    """The cards of each pile, bottom first, in the order of `game.layout.piles`."""
    values: Sequence[Value]
    """Each variable's value, in the order of `game.layout.variables`."""

    def __getitem__(self, pile: Pile | str) -> Cards:
        """The pile's cards, bottom first."""
        if isinstance(pile, str):
            pile = self.game.layout.pile(pile)
        return self.contents[pile.index]

    def pile(self, pile: Pile | str) -> Pile:
        return self.game.layout.pile(pile) if isinstance(pile, str) else pile

    def piles(self, names: str) -> tuple[Pile, ...]:
        """The piles of one or more groups: "tableau reserve"."""
        return self.game.layout.select(names)

    def cards(self, names: str) -> Cards:
        """Every card on those piles."""
        return tuple(card for pile in self.piles(names) for card in self.contents[pile.index])

    def top(self, pile: Pile | str) -> Card | None:
        cards = self[pile]
        return cards[-1] if cards else None

    def is_covered(self, pile: Pile | str) -> bool:
        return any(self.contents[index] for index in self.pile(pile).covered_by)

    def own(self, names: str, seat: int | None = None) -> Pile:
        """Among those piles, the one that `seat` owns: by default, the seat to act."""
        piles = self.piles(names)
        seat = self.turn if seat is None else seat
        return next((pile for pile in piles if pile.owner == seat), piles[0])

    def var(self, name: str) -> Any:
        """A variable's value."""
        return self.values[self.game.layout.slot(name)]

    @property
    def turn(self) -> int:
        """The seat to act, counting from 0."""
        return int(self.var("turn")) if self.game.seats > 1 else 0

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's running total. A patience's score depends on the path: see `Table.score`."""
        return tuple(self.var("scores")) if self.game.seats > 1 else (0,)
