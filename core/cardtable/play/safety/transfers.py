"""The ways in which cards can still change piles, read from a game's declarations."""

from collections.abc import Iterable, Iterator
from typing import Literal

from attrs import frozen

from ...model.piles import Pile
from ...rules.actions import actions_of
from ...rules.base import Rule
from ...rules.card_effects import CloseUp, DealCards, Extract, Gather, Sink
from ...rules.choices import Choose
from ...rules.conditions import Need
from ...rules.effects import Action, InOrder, OnlyIf, SetVar, Worded
from ...rules.flip import Flip
from ...rules.refill import Refill
from ...rules.shift import Shift
from ...rules.steps import Step
from ...rules.stock import Deal, Draw, Recycle, Redeal
from ..position import Position

PileSet = frozenset[Pile]
TransferKind = Literal["shift", "draw", "recycle", "refill", "other"]


class Unproven(Exception):
    """The game does something that the proof does not cover."""


def require(condition: object) -> None:
    if not condition:
        raise Unproven


@frozen
class Transfer:
    """Cards may go from any of the sources to any of the targets."""

    kind: TransferKind
    sources: PileSet
    targets: PileSet
    size: int = 1
    needs_room: bool = False
    """A draw that passes over a target which is full."""


@frozen
class Activity:
    """A rule or a step, as what it reads and what it moves."""

    rule: Rule | Step
    own: Transfer | None
    """What the rule's move itself does."""
    effects: tuple[Transfer, ...]
    needs: tuple[Need, ...]
    branches: tuple[Need, ...]
    """The conditions within its effects."""
    sets: frozenset[str]
    """The variables that it changes."""

    @property
    def is_automatic(self) -> bool:
        return isinstance(self.rule, Step) or self.rule.auto

    @property
    def transfers(self) -> tuple[Transfer, ...]:
        return (self.own, *self.effects) if self.own else self.effects


def live_activities(position: Position) -> list[Activity]:
    """Those that may ever happen again. A draw from a stock that is empty for good is left out."""
    waiting = [
        _activity(position, rule)
        for rule in position.game.declarations
        if isinstance(rule, Rule | Step) and not _is_spent(position, rule)
    ]
    stocked = {pile for pile in position.game.layout.piles if position[pile]}
    live: list[Activity] = []
    while woken := [activity for activity in waiting if _can_happen(activity, stocked)]:
        waiting = [activity for activity in waiting if not _can_happen(activity, stocked)]
        live += woken
        stocked.update(*(each.targets for activity in woken for each in activity.transfers))
    return live


def _is_spent(position: Position, rule: Rule | Step) -> bool:
    return type(rule) in (Recycle, Redeal, Deal) and bool(rule._why_spent(position))  # type: ignore[union-attr]


def _can_happen(activity: Activity, stocked: set[Pile]) -> bool:
    if activity.own:
        return bool(activity.own.sources & stocked)
    moves_cards = any(effect.sources & stocked for effect in activity.effects)
    return moves_cards or bool(activity.sets) or not activity.effects


def _activity(position: Position, rule: Rule | Step) -> Activity:
    needs: tuple[Need, ...]
    if isinstance(rule, Step):
        if not isinstance(rule.ready, Need):
            raise Unproven
        own, needs = None, (rule.ready,)
    else:
        own, needs = _own_transfer(position, rule), rule.when
        require(not rule.prefer)
    parts = list(_flattened(actions_of(rule)))
    sets = {part.variable for part in parts if isinstance(part, SetVar)}
    sets |= {rule.sets} if isinstance(rule, Choose) and rule.sets else set()
    branches = [part.need for part in parts if isinstance(part, OnlyIf)]
    branches += [p.value for p in parts if isinstance(p, SetVar) and isinstance(p.value, Need)]
    effects = filter(None, (_effect_transfer(position, part) for part in parts))
    return Activity(rule, own, tuple(effects), needs, tuple(branches), frozenset(sets))


def _flattened(actions: Iterable[Action]) -> Iterator[Action]:
    for action in actions:
        yield action
        if isinstance(action, InOrder | OnlyIf | Worded):
            yield from _flattened(action.parts())


def _own_transfer(position: Position, rule: Rule) -> Transfer | None:
    def transfer(kind: TransferKind, source: str, to: str) -> Transfer:
        return Transfer(kind, _piles(position, source), _piles(position, to))

    require(type(rule) in (Shift, Draw, Recycle, Redeal, Refill, Deal, Flip, Choose))
    match rule:
        case Shift():
            is_refill = rule.auto and not any(rule.masks(position).onto) and rule.runs is False
            return transfer("refill" if is_refill else "shift", rule.source, rule.to or "")
        case Draw():
            draw = _draw(position, rule)
            fills_spaces = rule.spaces_only or all(pile.limit == 1 for pile in draw.targets)
            return transfer("refill", rule.source, rule.to) if rule.auto and fills_spaces else draw
        case Refill():
            return transfer("refill" if rule.auto else "other", rule.source, rule.to)
        case Recycle():
            return transfer("recycle", rule.source, rule.to)
        case Redeal():
            return transfer("other", rule.source, rule.source)
    return None


def _effect_transfer(position: Position, effect: Action) -> Transfer | None:
    require(type(effect) in _UNDERSTOOD)
    match effect:
        case DealCards():
            return _draw(position, effect)
        case Gather() | Extract():
            return Transfer("other", _piles(position, effect.source), _piles(position, effect.to))
        case CloseUp() | Sink():
            return Transfer("other", _piles(position, effect.piles), _piles(position, effect.piles))
    return None


_UNDERSTOOD = (DealCards, Gather, Extract, CloseUp, Sink, SetVar, InOrder, OnlyIf, Worded)


def _draw(position: Position, draw: Draw | DealCards) -> Transfer:
    sources, targets = _piles(position, draw.source), _piles(position, draw.to)
    require(len(sources) == 1)
    needs_room = draw.spaces_only or any(pile.limit is not None for pile in targets)
    return Transfer("draw", sources, targets, draw.size, needs_room)


def _piles(position: Position, names: str) -> PileSet:
    return frozenset(position.piles(names))
