"""A game's table: its deck, seats, piles and variables, with every name resolved."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from ..errors import LoadError, unknown
from .cards import Deck
from .piles import MOST_PILES, Pile, Piles
from .variables import Seats, Var


class Layout:
    """Get one from `game.layout`. It never changes."""

    def __init__(
        self, deck: Deck, seats: Seats, groups: Iterable[Piles], variables: Iterable[Var]
    ) -> None:
        self.deck = deck
        self.seats = seats
        self.groups = tuple(groups)
        self.variables = tuple(variables)
        self._selections: dict[str, tuple[Pile, ...]] = {}
        piles: list[Pile] = []
        for group in self.groups:
            if group.owned and group.count != seats.count:
                raise group._error(f"{seats.count} seats cannot own {group.count} piles")
            self._selections[group.name] = tuple(group._lay_out(len(piles)))
            piles += self._selections[group.name]
        self.piles = tuple(piles)
        self._by_name = {pile.name: pile for pile in piles}
        self._slots = {variable.name: slot for slot, variable in enumerate(self.variables)}
        self._check()

    def pile(self, name: str) -> Pile:
        """The pile of that name, or the only pile in the group of that name."""
        if name in self._by_name:
            return self._by_name[name]
        piles = self.select(name)
        if len(piles) != 1:
            raise LoadError(f"{name!r} names {len(piles)} piles where one is needed")
        return piles[0]

    def select(self, names: str) -> tuple[Pile, ...]:
        """The piles meant by group and pile names with spaces between: "tableau waste"."""
        if names not in self._selections:
            chosen = (pile for name in names.split() for pile in self._select_one(name))
            self._selections[names] = tuple(dict.fromkeys(chosen))
        return self._selections[names]

    def has(self, name: str) -> bool:
        """Whether there is a pile, a group or a variable of that name."""
        return name in self._by_name or name in self._selections or name in self._slots

    def slot(self, variable: str) -> int:
        """The variable's place in `position.values`."""
        if variable not in self._slots:
            raise LoadError(unknown("variable", variable, self._slots))
        return self._slots[variable]

    def _select_one(self, name: str) -> tuple[Pile, ...]:
        if name in self._selections:
            return self._selections[name]
        if name in self._by_name:
            return (self._by_name[name],)
        groups = [group.name for group in self.groups]
        near = self._by_name if name[-1].isdigit() else groups
        raise LoadError(unknown("pile", name, near))

    def _check(self) -> None:
        if not 0 < len(self.piles) <= MOST_PILES:
            raise LoadError(f"a layout needs from 1 to {MOST_PILES} piles, not {len(self.piles)}")
        stems: dict[str, str] = {}
        for group in self.groups:
            if stems.setdefault(group._stem, group.name) != group.name:
                raise group._error(f"the prefix {group._stem!r} is taken by {stems[group._stem]!r}")
        for name in self._slots:
            if name in self._by_name or name in self._selections:
                raise LoadError(f"{name!r} names both a pile and a variable")
        try:
            TopologicalSorter({pile.index: pile.covered_by for pile in self.piles}).prepare()
        except CycleError as error:
            ring = ", ".join(self.piles[index].name for index in error.args[1])
            raise LoadError(f"piles cover each other in a ring: {ring}") from None
