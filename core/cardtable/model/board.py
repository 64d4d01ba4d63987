"""`Board`, the read-only interface that positions, drafts and views share."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from .cards import Card, Cards
from .layout import Layout
from .piles import Pile
from .variables import Value


class BoardGame(Protocol):
    """What a board may ask of its `Game`, which is defined in a higher package."""

    @property
    def name(self) -> str: ...
    @property
    def layout(self) -> Layout: ...
    @property
    def seats(self) -> int: ...
    @property
    def options(self) -> Mapping[str, bool | int | str]: ...
    @property
    def rules(self) -> Mapping[str, Any]: ...
    @property
    def declarations(self) -> tuple[Any, ...]: ...
    @property
    def goal(self) -> Any: ...
    @property
    def _plugin_names(self) -> Mapping[Path, str]: ...


class Board:
    """Cards on piles, and variables. A pile is given as a `Pile` or by its name."""

    __slots__ = ("contents", "game", "values")

    game: BoardGame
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
        contents = self.contents
        cards: Cards = ()
        for pile in self.game.layout.select(names):
            cards += contents[pile.index]
        return cards

    def top(self, pile: Pile | str) -> Card | None:
        cards = self[pile]
        return cards[-1] if cards else None

    def is_covered(self, pile: Pile | str) -> bool:
        return any(self.contents[index] for index in self.pile(pile).covered_by)

    def own(self, names: str, seat: int | None = None) -> Pile:
        """Among those piles, the one that `seat` owns: by default, the seat to act."""
        piles = self.game.layout.select(names)
        seat = self.turn if seat is None else seat
        for pile in piles:
            if pile.owner == seat:
                return pile
        return piles[0]

    def var(self, name: str) -> Any:
        """A variable's value."""
        return self.values[self.game.layout.slot(name)]

    def own_var(self, name: str, seat: int | None = None) -> Any:
        """A seat's entry in an owned variable: by default, that of the seat to act."""
        return self.var(name)[self.turn if seat is None else seat]

    @property
    def turn(self) -> int:
        """The seat to act, counting from 0."""
        slot = self.game.layout._turn_slot
        return 0 if slot is None else self.values[slot]  # type: ignore[return-value]

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's running total. A patience's score depends on the path: see `Table.score`."""
        return tuple(self.var("scores")) if self.game.seats > 1 else (0,)

    @property
    def dealer(self) -> int | None:
        """Who dealt this hand, if the game's `Seats` has a dealer."""
        layout = self.game.layout
        if (first := layout.seats.dealer) is None or "round" not in layout._slots:
            return first
        return (first + int(self.var("round")) - 1) % self.game.seats

    @property
    def seats_in_play(self) -> Sequence[int]:
        """The seats that are not sitting out."""
        if (out := self.game.layout.seats.sits_out) is None:
            return range(self.game.seats)
        return [seat for seat, is_out in enumerate(self.var(out)) if not is_out]

    def left_of(self, seat: int) -> int:
        """The next seat in play after this one."""
        if self.game.layout.seats.sits_out is None:
            return (seat + 1) % self.game.seats
        playing = self.seats_in_play or [seat]
        return next((other for other in playing if other > seat), playing[0])
