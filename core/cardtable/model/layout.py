"""A game's table: its deck, seats, piles and variables, with every name resolved."""

import re
from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from attrs import evolve

from ..errors import LoadError, unknown
from .cards import SUIT_NAMES, Deck
from .melds import Melds
from .order import CardOrder
from .piles import MOST_PILES, Pile, Piles, Role
from .seats import Seats
from .variables import Readout, SuitOfTop, Var

_SPAN = re.compile(r"([a-z]+)(\d{1,3})\.\.\1(\d{1,3})")


class Layout:
    """Get one from `game.layout`. It never changes."""

    def __init__(
        self,
        deck: Deck,
        seats: Seats,
        order: CardOrder,
        melds: Melds | None,
        groups: Iterable[Piles],
        roles: Mapping[str, Role],
        variables: Iterable[Var],
        readouts: Iterable[Readout],
    ) -> None:
        self.deck = deck
        self.seats = seats
        self.groups = tuple(groups)
        self.order = order
        self.melds = melds
        self.variables = tuple(_for_seats(variable, seats.count) for variable in variables)
        self.readouts = tuple(readouts)
        self._selections: dict[str, tuple[Pile, ...]] = {}
        piles: list[Pile] = []
        for group in self.groups:
            if group.owned and group.count != seats.count:
                raise group._error(f"{seats.count} seats cannot own {group.count} piles")
            self._selections[group.name] = tuple(group._lay_out(len(piles), roles[group.name]))
            piles += self._selections[group.name]
        self.piles = tuple(piles)
        self._by_name = {pile.name: pile for pile in piles}
        self._slots = {variable.name: slot for slot, variable in enumerate(self.variables)}
        self._turn_slot = self._slots["turn"] if seats.count > 1 else None
        self._turning = [(p, p.index) for p in piles if p.facing in ("up", "top")]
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
        """The piles meant by group and pile names with spaces between: "waste t1..t4"."""
        try:
            return self._selections[names]
        except KeyError:
            pass
        chosen = (pile for name in names.split() for pile in self._select_one(name))
        return self._selections.setdefault(names, tuple(dict.fromkeys(chosen)))

    def with_role(self, *roles: Role) -> tuple[Pile, ...]:
        """The piles that have any of these roles."""
        return tuple(pile for pile in self.piles if pile.role in roles)

    def variable(self, name: str) -> Var:
        return self.variables[self.slot(name)]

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
        if span := _SPAN.fullmatch(name):
            first, last = int(span[2]), int(span[3])
            step = 1 if first <= last else -1
            return tuple(self.pile(f"{span[1]}{n}") for n in range(first, last + step, step))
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
        if self.seats.sits_out is not None and not self.variable(self.seats.sits_out).owned:
            raise LoadError(f"sits_out names {self.seats.sits_out!r}, which needs owned=True")
        if self.order.trumps not in ("", *SUIT_NAMES):
            self.slot(self.order.trumps)
        for variable in self.variables:
            if isinstance(variable.implied, SuitOfTop):
                pile = self.pile(variable.implied.pile)
                if pile.private or pile.facing in ("down", "manual"):
                    raise LoadError(f"turned_up names {pile}, whose top card is not in sight")
        try:
            TopologicalSorter({pile.index: pile.covered_by for pile in self.piles}).prepare()
        except CycleError as error:
            ring = ", ".join(self.piles[index].name for index in error.args[1])
            raise LoadError(f"piles cover each other in a ring: {ring}") from None


def _for_seats(variable: Var, seats: int) -> Var:
    """An owned variable is declared with one entry's start, and holds an entry for each seat."""
    if variable.owned and not isinstance(variable.start, tuple):
        return evolve(variable, start=(variable.start,) * seats)
    return variable
