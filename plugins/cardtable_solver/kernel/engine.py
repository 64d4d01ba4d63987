"""Hands positions to the compiled searches, and reads their answers."""

from collections.abc import Sequence
from functools import lru_cache
from time import monotonic

from attrs import evolve

from cardtable import Game, Layout, Position

from ..limits import Limits
from ..result import Finding, Shorten, SolverError
from .prunings import find_prunings, is_ordinary
from .start import OutOfRoom, Start
from .translation import Untranslatable, model_of

try:
    from .native.solution import is_at_rest, legal_moves
    from .plans import Plan, plan_for
    from .portfolio import Portfolio
    from .short_wins import shortest_line
except ImportError:
    INSTALLED = False
else:
    INSTALLED = True

SHORTENING_SECONDS = 2


def why_no_kernel(game: Game) -> str | None:
    """Why the compiled kernel cannot play this game by itself, or None if it can."""
    if not INSTALLED:
        return "the kernel was not compiled when cardtable was installed, so solving is slower"
    return _python_part(game, game.layout)


@lru_cache(maxsize=64)
def _python_part(game: Game, layout: Layout) -> str | None:
    """The layout tells apart the games from a file that was edited between loadings."""
    values = [variable.start for variable in layout.variables]
    try:
        return model_of(Position(game, [()] * len(layout.piles), values)).python_part
    except Untranslatable as reason:
        return str(reason)


def search(
    position: Position, limits: Limits, *, shorten: Shorten = True, prune: bool = True
) -> Finding | None:
    """Search a position, calling Python for any rules that need it. None if it cannot be done."""
    if not INSTALLED:
        return None
    try:
        plan = plan_for(position)
        start = Start(position, plan.model)
        prune = prune and can_prune(plan, start)
        portfolio = Portfolio(plan, start, limits, prune)
        verdict = portfolio.run()
        if not (solution := portfolio.solution):
            return Finding(verdict, [], portfolio.nodes)
        if shorten:
            solution.shorten(limits.reached)
        line, nodes = solution.spelled(), portfolio.nodes
        if shorten == "best" and prune:
            del portfolio  # and its memory
            deadline = min(limits.deadline, monotonic() + SHORTENING_SECONDS)
            line = shortest_line(position, plan, line, evolve(limits, deadline=deadline))
    except (Untranslatable, OutOfRoom):
        return None
    return Finding(verdict, line, nodes)


def can_prune(plan: "Plan", start: Start) -> bool:
    if plan.model.python_part:
        return True  # there are no prunings
    is_settled = not plan.has_automatic_rules or is_at_rest(plan.unpruned, start)
    return is_settled and is_ordinary(start.position, plan.model, plan.prunings)


def kernel_moves(position: Position) -> dict[str, Position]:
    """Each legal move as the kernel sees it, with the position that the kernel makes of it."""
    if reason := why_no_kernel(position.game):
        raise SolverError(f"the kernel cannot play {position.game.name}: {reason}")
    plan = plan_for(position)
    start = Start(position, plan.model)
    try:
        moves = legal_moves(plan.unpruned, start)
    except OutOfRoom:
        raise SolverError("the position has more moves than the kernel can list") from None
    return {text: start.decode(*after) for text, after in moves.items()}


def interchangeable_piles(position: Position) -> list[Sequence[int]]:
    """Sets of piles whose order never matters. There are none unless the rules can be read."""
    try:
        prunings = find_prunings(model_of(position))
    except Untranslatable:
        return []
    return [piles for piles in prunings.alike if piles[1:] and piles[0] not in prunings.dealt_to]
