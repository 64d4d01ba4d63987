"""A setting that has no effect, and the piles that a game's cards can ever reach."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import frozen

from cardtable import (
    Card,
    FillGap,
    Flip,
    Game,
    Leap,
    Pile,
    Piles,
    Recycle,
    Redeal,
    Rule,
    Setup,
    Var,
)
from cardtable.introspection import CloseUp, DealCards, Extract, Gather, effects_in

from ..base import is_ours, lasting_repr

DEALS = (1, 2, 3)
NEVER_MOVES = "means that the rule never makes a move"
ONE_SEAT = "has no effect in a game with one seat"


@frozen
class DeadSetting:
    owner: Any
    """The declaration that has the setting."""
    field: str
    reason: str
    remedy: str
    misleads: bool = False
    """Whether it makes the rules page false. It is then reported for variants too."""

    @property
    def value(self) -> object:
        return getattr(self.owner, self.field)

    def is_set_in(self, game: Game) -> bool:
        layout = game.layout
        parts = (layout.seats, layout.order, *layout.groups, *layout.variables, *game.declarations)
        return any(
            (type(part), part.name) == (type(self.owner), self.owner.name)
            and lasting_repr(getattr(part, self.field)) == lasting_repr(self.value)
            for part in parts
        )

    def __str__(self) -> str:
        name = self.owner.name
        noun = {Piles: "piles", Var: "variable"}.get(type(self.owner), "rule")
        where = f"the {name}" if name in ("goal", "seats", "card-order") else f"the {noun} {name!r}"
        setting = f"{self.field}={_shown(self.value)}" if _shown(self.value) else f"{self.field}="
        return f"in {where}, {setting} {self.reason}; {self.remedy}"


def _shown(value: object) -> str:
    """A value as an author wrote it, or nothing if that would be long."""
    text = repr(getattr(value, "words", value))
    return text if len(text) <= 50 and " at 0x" not in text else ""


def actions_in(declaration: object, field: str) -> Iterator[object]:
    """The effects and functions in `do` or `then`, and within those."""
    given = getattr(declaration, field, ()) if is_ours(declaration) else ()
    actions = given if isinstance(given, tuple) else (given,)
    yield from actions
    for effect in effects_in(actions):
        yield from effect.parts()


class Reach:
    """Where cards may come to lie. With an author's own code, they may lie anywhere."""

    def __init__(self, game: Game) -> None:
        self.game, self.layout = game, game.layout
        self.opening = game.deal(DEALS[0])
        self.cards: list[Card] = sorted(set(game.layout.deck.cards))
        dealt = [(p, deal[p]) for deal in map(game.deal, DEALS) for p in game.layout.piles]
        self._filled = {pile for pile, cards in dealt if cards}
        self._face_up = {pile for pile, cards in dealt if any(card.face_up for card in cards)}
        self._face_down = {pile for pile, cards in dealt if not all(c.face_up for c in cards)}
        self.has_own_code = False
        self.actions: list[object] = []
        """Every effect and function that can happen during play."""
        for declaration in game.declarations:
            if not isinstance(declaration, Setup):
                parts = [*actions_in(declaration, "do"), *actions_in(declaration, "then")]
                self.actions += parts
                for part in [declaration] * isinstance(declaration, Rule) + parts:
                    self._note(part)

    def piles(self, names: str | None) -> tuple[Pile, ...]:
        return self.layout.select(names or "")

    def cannot_hold(self, names: str | None, cards: int) -> bool:
        """Whether so many cards, more than one, are over the limit of each of the piles."""
        limits = [pile.limit for pile in self.piles(names)]
        return cards > 1 and bool(limits) and all(n is not None and n < cards for n in limits)

    def holds_cards(self, piles: Iterable[Pile]) -> bool:
        return self.has_own_code or not self._filled.isdisjoint(piles)

    def shows_cards(self, piles: Iterable[Pile]) -> bool:
        """Whether one of the piles may ever have a face-up card on top."""
        return any(pile.facing in ("up", "top") or pile in self._face_up for pile in piles)

    def hides_cards(self, piles: Iterable[Pile]) -> bool:
        return self.has_own_code or not self._face_down.isdisjoint(piles)

    def _note(self, part: Any) -> None:
        if not is_ours(part):
            self.has_own_code = True
        elif isinstance(part, Flip):
            self._face_up.update(self.piles(part.source))
        elif isinstance(part, Recycle | Gather) or (
            isinstance(part, DealCards) and not part.face_up
        ):
            self._filled.update(self.piles(part.to))
            self._face_down.update(self.piles(part.to))
        elif isinstance(part, FillGap | Leap | Redeal | CloseUp):
            piles = self.piles(part.piles if isinstance(part, CloseUp) else part.source)
            self._filled.update(piles)
            self._face_down.update(piles if isinstance(part, Redeal) else ())
        elif isinstance(part, Rule | DealCards | Extract):
            self._filled.update(self.piles(getattr(part, "to", "")))
            self._face_up.update(self.piles(getattr(part, "to", "")))
        elif self.game.seats > 1:  # tricks, exchanges and new hands move cards all over the table
            self._filled.update(self.layout.piles)
            self._face_down.update(self.layout.piles)
