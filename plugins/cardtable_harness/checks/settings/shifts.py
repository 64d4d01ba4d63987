"""Settings of a `Shift` that can have no effect."""

from collections.abc import Iterator

from attrs import evolve

from cardtable import ANY, NEVER, Kind, Shift

from .reach import NEVER_MOVES, DeadSetting, Reach


def dead_in_shift(rule: Shift, reach: Reach) -> Iterator[DeadSetting]:
    sources, targets = reach.piles(rule.source), reach.piles(rule.to)
    if not sources or not targets:  # an option may leave a game no cells
        return
    if len({*sources, *targets}) == 1:
        reason = f"{NEVER_MOVES}, because it is the source too"
        yield DeadSetting(rule, "to", reason, "name other piles", misleads=True)
    yield from _tests(rule, reach)
    yield from _runs(rule, reach)


def _tests(rule: Shift, reach: Reach) -> Iterator[DeadSetting]:
    masks, targets = rule.masks(reach.opening), reach.piles(rule.to)
    for field in ("only", "empty"):
        if isinstance(kind := getattr(rule, field), Kind) and not any(map(kind, reach.cards)):
            reason = "has no effect but to forbid every card, because the deck has no such card"
            yield DeadSetting(rule, field, reason, "name a card of the deck, or write NEVER", True)
            return
    has_room = any(pile.limit is None or pile.limit > 1 for pile in targets)
    if not masks.empty and not (has_room and any(masks.onto)):
        field = "only" if rule.only != ANY else "empty"
        reason = f"{NEVER_MOVES}: no card may go on an empty pile, or on another card"
        yield DeadSetting(rule, field, reason, "allow one of the two, or Drop the rule", True)
        return
    if rule.onto not in (ANY, NEVER) and not has_room:
        reason = "has no effect, because each pile of to= holds only one card"
        yield DeadSetting(rule, "onto", reason, "raise their limit, or leave it out")
    elif rule.onto not in (ANY, NEVER) and not any(masks.onto):
        reason = "lets no card go on another, because none that the rule moves stands so"
        yield DeadSetting(rule, "onto", reason, "change it or only=, or write NEVER", True)
    if isinstance(rule.empty, Kind) and not masks.empty:
        reason = "has no effect, because only= rules out every such card"
        yield DeadSetting(rule, "empty", reason, "widen only=, or write NEVER", True)
    if isinstance(rule.only, Kind) and all(map(rule.only, reach.cards)):
        yield DeadSetting(rule, "only", "has no effect, because every card is one", "narrow it")
    ranks = reach.layout.deck.ranks
    if rule.base is not None and len(ranks) > 1:
        base = ranks[1] if isinstance(rule.base, str) else rule.base
        based, plain = (evolve(rule, base=each).resolve(reach.layout, {}) for each in (base, None))
        if based.masks(reach.opening) == plain.masks(reach.opening):
            reason = "has no effect, because the rule's tests give the same answers without it"
            yield DeadSetting(rule, "base", reason, "test for a rank with onto= or empty=")


def _runs(rule: Shift, reach: Reach) -> Iterator[DeadSetting]:
    size = rule.size or 1
    if reach.cannot_hold(rule.to, size):
        reason = f"{NEVER_MOVES}, because no pile of to= holds so many"
        yield DeadSetting(rule, "size", reason, "lower it, or raise their limit", misleads=True)
    obstacle = _why_no_runs(rule, reach)
    if obstacle is None:
        if rule.carry and rule.carry.spaces != "tableau" and rule.empty != ANY:
            reason = "counts no spaces, because they count only where any card may fill one"
            yield DeadSetting(rule, "carry", reason, "give empty=ANY, or leave spaces= out")
        return
    reason, remedy = obstacle
    if rule.runs is not False:
        outcome = NEVER_MOVES if size > 1 else "has no effect"
        yield DeadSetting(rule, "runs", f"{outcome}, because {reason}", remedy, misleads=True)
    for field, default in (("lift", "any"), ("carry", None)):
        if getattr(rule, field) != default:
            yield DeadSetting(rule, field, f"has no effect, because {reason}", remedy)


def _why_no_runs(rule: Shift, reach: Reach) -> tuple[str, str] | None:
    """Why cards can only move one at a time, if that is so, and the remedy."""
    if rule.runs is False:
        return "cards move singly", "add runs=True, or leave it out"
    if not any(pile.runs and pile.limit != 1 for pile in reach.piles(rule.source)):
        reason = f"no run can be lifted from {rule.source!r}"
        return reason, 'give those piles fan="down" or runs=True, or give the rule runs=False'
    if not any(rule.masks(reach.opening).runs):
        if rule.runs is True:
            return "a run follows onto=, which no two cards meet", "give runs= a relation, as DOWN"
        return "no two cards stand so", "give another relation, or runs=False"
    if rule.size == 1:
        return "size=1 moves one card", "leave one of the two out"
    if all(pile.limit == 1 for pile in reach.piles(rule.to)):
        return "each pile of to= holds only one card", "raise their limit, or give runs=False"
    return None
