"""Hands positions to the compiled search, and reads its answers."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from attrs import field, frozen

from cardtable import Card, Cards, Draft, Game, Layout, Move, Position, RuleError, Shift

from ..limits import Limits
from ..result import Finding, SolverError
from .model import MOST_RULES, Model, model_of, obstacle
from .prunings import Prunings, find_prunings
from .talon import eased
from .weights import find_weights

try:
    from . import _kernel
except ImportError:
    INSTALLED = False
else:
    INSTALLED = True

FIRST_NODES = 5_000
EASED_NODES = 100_000
NODE_BYTES = 400  # more than any takes

Contents = Sequence[Sequence[int]]

_CARDS = {
    int(side): side
    for card in (Card.of(rank, suit) for rank in range(1, 14) for suit in "CDHS")
    for side in (card, card.down)
}


def why_no_kernel(game: Game) -> str | None:
    """Why the compiled kernel cannot play this game, or None if it can."""
    if not INSTALLED:
        return "the kernel was not compiled when cardtable was installed, so solving is slower"
    return obstacle(game)


def search(
    position: Position, limits: Limits, *, shorten: bool = True, prune: bool = True
) -> Finding:
    """Search a position of a game that the kernel can play."""
    plan = _plan(position)
    prune = prune and plan.prunings.fit(position)
    searcher = _start(position, plan, limits, prune)
    try:
        won, aside = searcher.run(min(limits.nodes, FIRST_NODES)), 0
        if won is None and prune and plan.eased and _has_room_to_ease(limits):
            won, aside = _lost_when_eased(position, plan.eased, limits)
        if won is None:
            won = searcher.run(max(0, limits.nodes - aside))
    except RecursionError as error:
        raise RuleError(f"{position.game.name}: {error}") from None
    if not won:
        return Finding("unknown" if won is None else "unwinnable", [], searcher.nodes + aside)
    line = searcher.winning_line(position.contents, _redeals(position))
    if shorten:
        line.shorten(limits.reached)
    return Finding("winnable", line.spelled(plan.names), searcher.nodes + aside)


def _start(position: Position, plan: "_Plan", limits: Limits, prune: bool) -> "_kernel.Search":
    searcher = _kernel.Search(
        plan.pruned if prune else plan.unpruned, _Dealer(position, plan.model)
    )
    searcher.start(position.contents, _redeals(position), limits.memory, limits.reached)
    return searcher


def _has_room_to_ease(limits: Limits) -> bool:
    return limits.nodes > 2 * FIRST_NODES and limits.memory > NODE_BYTES * EASED_NODES


def _lost_when_eased(position: Position, plan: "_Plan", limits: Limits) -> tuple[bool | None, int]:
    """False if even an easier game is lost, which is often far quicker to show; and the nodes."""
    searcher = _start(position, plan, limits, prune=True)
    won = searcher.run(min(limits.nodes // 2, EASED_NODES))
    return (False if won is False else None), searcher.nodes


def kernel_moves(position: Position) -> dict[str, Position]:
    """Each legal move as the kernel sees it, with the position that the kernel makes of it."""
    if reason := why_no_kernel(position.game):
        raise SolverError(f"the kernel cannot play {position.game.name}: {reason}")
    plan = _plan(position)
    dealer = _Dealer(position, plan.model)
    moves = _kernel.legal_moves(
        plan.unpruned, dealer, position.contents, _redeals(position), plan.names
    )
    drafts = {text: _draft(position, *after) for text, after in moves.items()}
    return {text: Position(d.game, d.contents, d.values) for text, d in drafts.items()}


def interchangeable_piles(position: Position) -> list[Sequence[int]]:
    """Sets of piles whose order never matters. There are none unless the rules can be read."""
    if obstacle(position.game):
        return []
    prunings = _plan(position).prunings
    return [piles for piles in prunings.alike if piles[1:] and piles[0] not in prunings.dealt_to]


class _Plan:
    """All that is worked out once for a game."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.names = [pile.name for pile in model.piles]

    @cached_property
    def prunings(self) -> Prunings:
        return find_prunings(self.model)

    @cached_property
    def eased(self) -> "_Plan | None":
        talon = self.prunings.talon
        if not talon or talon.is_a_set or len(self.model.rules) == MOST_RULES:
            return None
        plan = _Plan(eased(self.model, talon))
        return plan if plan.prunings.building and plan.prunings.building.lazy else None

    @cached_property
    def pruned(self) -> "_kernel.Tables":
        return _kernel.Tables(self.model, self.prunings, find_weights(self.model, self.prunings))

    @cached_property
    def unpruned(self) -> "_kernel.Tables":
        return _kernel.Tables(self.model, Prunings(), find_weights(self.model, self.prunings))


@frozen
class _PlanKey:
    # Games from one file are equal even if it was edited in between, but layouts never are.
    layout: Layout
    bases: tuple[object, ...]
    position: Position = field(eq=False)


def _plan(position: Position) -> _Plan:
    shifts = (rule for rule in position.game.rules.values() if isinstance(rule, Shift))
    bases = tuple(position.var(rule.base) for rule in shifts if isinstance(rule.base, str))
    return _cached_plan(_PlanKey(position.game.layout, bases, position))


@lru_cache(maxsize=32)
def _cached_plan(key: _PlanKey) -> _Plan:
    return _Plan(model_of(key.position))


@frozen
class _Dealer:
    """Lets a `Redeal` lay the cards out again by its own Python."""

    start: Position
    model: Model

    def __call__(self, index: int, contents: Contents, redeals: int) -> Sequence[Cards]:
        rule = self.start.game.rules[self.model.rules[index].name]
        draft = _draft(self.start, contents, redeals)
        try:
            rule.apply(draft, Move.deal(rule.name))
        except Exception as error:
            raise RuleError(f"{draft.game.name}: {rule.name!r} failed: {error}") from error
        return draft.contents


def _counts_redeals(game: Game) -> bool:
    return any(
        variable.name == "redeals" for r in game.rules.values() for variable in r.variables()
    )


def _redeals(position: Position) -> int:
    return int(position.var("redeals")) if _counts_redeals(position.game) else 0


def _draft(start: Position, contents: Contents, redeals: int) -> Draft:
    cards = [tuple(map(_CARDS.__getitem__, pile)) for pile in contents]
    draft = Draft(start.game, cards, start.values)
    if redeals:
        draft.set("redeals", redeals)
    return draft
