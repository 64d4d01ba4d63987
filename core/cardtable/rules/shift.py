"""`Shift`: the top card of a pile, or a run of cards, goes onto another pile."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self

from attrs import evolve, field, frozen

from ..errors import LoadError, RuleError, unknown
from ..model.board import Board
from ..model.draft import Draft
from ..model.failures import failure
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from ..model.piles import Pile
from ..model.relations import ANY, NEVER, Kind, Relation
from . import shift_words
from .base import Rule, StandardRule
from .shift_tables import ShiftMasks, ShiftTables

Lift = Literal["any", "top-or-whole", "whole", "longest"]

_DEFAULTS: dict[str, Any] = {
    "to": None,
    "onto": ANY,
    "empty": ANY,
    "only": ANY,
    "runs": False,
    "lift": "any",
    "size": None,
    "carry": None,
    "base": None,
}


@frozen(field_transformer=validated)
class Supermove:
    """Limits a run to what could be moved one card at a time through free cells and spaces.

    Spaces count only where the rule lets any card fill one.
    """

    cells: str = "cell"
    spaces: str = "tableau"


@frozen(field_transformer=validated)
class Shift(StandardRule):
    """Cards go from a `source` pile onto one of the piles `to`.

    A field left as None is taken from the rule named by `like`, or else has its default.
    """

    source: str
    to: str | None = field(default=None, kw_only=True)
    onto: Relation | None = field(default=None, kw_only=True)
    """How the card must stand to the one that it lands on. By default, `ANY`."""
    empty: Kind | Relation | None = field(default=None, kw_only=True)
    """What may go on an empty pile: a kind of card, `ANY` (the default) or `NEVER`."""
    only: Kind | Relation | None = field(default=None, kw_only=True)
    """The only kind of card that this rule moves. By default, `ANY`."""
    runs: bool | Relation | None = field(default=None, kw_only=True)
    """Whether cards move together: True if each must obey `onto`, or else their relation."""
    lift: Lift | None = field(default=None, kw_only=True)
    """Which part of a run may move. By default, "any" upper part."""
    size: int | None = field(default=None, kw_only=True)
    """Exactly this many cards move."""
    carry: Supermove | None = field(default=None, kw_only=True)
    base: str | int | None = field(default=None, kw_only=True)
    """A rank, or a variable that holds one, which this rule's tests see as the ace."""
    like: str | None = field(default=None, kw_only=True)
    _tables: ShiftTables = field(init=False, eq=False, repr=False)

    @property
    def run_relation(self) -> Relation:
        """How each card of a moving run stands to the one beneath: `NEVER` if cards move singly."""
        if isinstance(self.runs, Relation):
            return self.runs
        return self._onto if self.runs else NEVER

    @property
    def _onto(self) -> Relation:
        return ANY if self.onto is None else self.onto

    def _lifts_runs(self, source: Pile) -> bool:
        return self.runs is not False and source.runs

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        rule = evolve(self, like=None, **self._inherited(rules, ()))
        rule._check(layout)
        object.__setattr__(rule, "_tables", ShiftTables(rule, layout))
        return rule

    def masks(self, board: Board) -> ShiftMasks:
        """The rule's tests as bit masks, for this board's base rank."""
        try:
            return self._tables.masks(board)
        except RuleError as error:  # tools call this directly, so no referee names the plugin
            raise failure(board.game, self.name, error) from error

    def moves(self, board: Board) -> Iterable[Move]:
        return self._tables.moves(board)

    def _moves_like(self, board: Board, move: Move) -> Iterable[Move]:
        if type(self).moves is not Shift.moves:  # an author's subclass lists its own
            return self.moves(board)
        if move.kind == "shift":
            return self._tables.moves(board, like=move)
        return self.moves(board) if "-" in move.text else ()

    def apply(self, draft: Draft, move: Move) -> None:
        draft.move(move.source, move.target, move.size)
        if self.then:
            self._finish(draft)

    def concerns(self, board: Board, move: Move) -> bool:
        return (
            move.kind == "shift"
            and board.pile(move.source) in self._tables.sources
            and board.pile(move.target) in self._tables.targets
        )

    def refusal(self, board: Board, move: Move) -> str | None:
        return shift_words.refusal(self, board, move)

    def _is_for(self, board: Board, move: Move) -> bool:
        return shift_words.is_for(self, board, move)

    def describe(self, layout: Layout) -> str:
        return shift_words.describe(self, layout)

    def _inherited(self, rules: Mapping[str, object], path: tuple[str, ...]) -> dict[str, Any]:
        fields = _DEFAULTS | {"when": ()}
        if self.like is not None:
            model = rules.get(self.like)
            if not isinstance(model, Shift):
                shifts = [name for name, rule in rules.items() if isinstance(rule, Shift)]
                raise LoadError(unknown("rule to be like", self.like, shifts))
            if self.name in path:
                raise LoadError("rules are like each other in a ring")
            fields = model._inherited(rules, (*path, self.name))
        given = {name: value for name in _DEFAULTS if (value := getattr(self, name)) is not None}
        return fields | given | {"when": fields["when"] + self.when}

    def _check(self, layout: Layout) -> None:
        if self.to is None:
            raise LoadError("say where the cards go, with to= or like=")
        if not isinstance(self.runs, bool | Relation):
            raise LoadError(f"runs takes True, False or a relation, not {self.runs!r}")
        for kind in (self.empty, self.only):
            if not isinstance(kind, Kind) and kind not in (ANY, NEVER):
                raise LoadError(f"empty and only take a kind of card, ANY or NEVER, not {kind}")
        if self.size is not None and self.size < 1:
            raise LoadError(f"size is a number from 1, not {self.size}")
        if (self.size or 1) > 1 and self.runs is False:
            raise LoadError(f"to move {self.size} cards together, say how they run, with runs=")
        if isinstance(self.base, str):
            layout.slot(self.base)
        elif self.base is not None and self.base not in layout.deck.ranks:
            raise LoadError(f"the base {self.base!r} is not a rank of the deck")
