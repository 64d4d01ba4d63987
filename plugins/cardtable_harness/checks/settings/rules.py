"""Settings of rules, conditions, effects, the goal and scoring that can have no effect."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from cardtable import (
    NEVER,
    Capture,
    Deal,
    Discard,
    Draw,
    FillGap,
    Flip,
    Goal,
    Lay,
    Leap,
    Match,
    Need,
    PileSizes,
    Play,
    Points,
    Recycle,
    Redeal,
    Refill,
    Relation,
    Rule,
    Shift,
    Take,
)
from cardtable.introspection import (
    CardCount,
    CardIs,
    CloseUp,
    DealCards,
    Extract,
    Gather,
    MoveSize,
    SetVar,
    Sink,
)

from ..base import is_ours
from .reach import NEVER_MOVES, ONE_SEAT, DeadSetting, Reach, actions_in
from .seats import dead_at_seats
from .shifts import dead_in_shift

Found = Iterator[DeadSetting]

_ONE_MOVE = (Draw, Recycle, Redeal, Deal, Take)
_TOO_MANY = "is never dealt in full, because the piles' limit is lower"


def dead_in_rules(reach: Reach) -> Found:
    for declared in reach.game.declarations:
        if isinstance(declared, Rule):
            yield from _any_rule(declared, reach)
        if is_ours(declared) and getattr(declared, "limit", None) != 0:
            for find in (_source, _dealing, _removing, _lines, dead_at_seats, _scoring):
                yield from find(declared, reach)
            yield from dead_in_shift(declared, reach) if isinstance(declared, Shift) else ()
        for need in declared.when if isinstance(declared, Rule | Goal) else ():
            if reason := _why_settled(need, declared, reach):
                yield DeadSetting(declared, "when", reason, "correct that condition, or remove it")
        for field in ("do", "then"):
            for effect in actions_in(declared, field):
                if fault := _idle_effect(effect, reach):
                    yield DeadSetting(declared, field, *fault)


def _any_rule(rule: Rule, reach: Reach) -> Found:
    if rule.ends_turn and reach.game.seats == 1 and not isinstance(rule, Capture):
        yield DeadSetting(rule, "ends_turn", ONE_SEAT, "leave it out")
    if rule.prefer and type(rule) in _ONE_MOVE:
        reason = "has no effect, because the rule never has several moves to choose among"
        yield DeadSetting(rule, "prefer", reason, "to forbid the move, use when=")
    for need in rule.prefer:
        if not need.reads_move:
            reason = f"has no effect: {need.reason!r} does not look at the move, so it favours none"
            yield DeadSetting(rule, "prefer", reason, "to forbid the moves, use when=")
    for field in ("ask", "button") if rule.auto and is_ours(rule) else ():
        if getattr(rule, field, ""):
            reason = "has no effect, because an automatic move is never offered"
            yield DeadSetting(rule, field, reason, "leave out this or auto=")


def _source(rule: Any, reach: Reach) -> Found:
    """Piles from which the rule can take nothing."""
    if not isinstance(rule, Rule) or isinstance(rule, Deal):
        return
    names = getattr(rule, "source", "").split()
    for name in filter(reach.piles, names):
        outcome = NEVER_MOVES if len(names) == 1 else f"takes nothing from {name!r}"
        piles = reach.piles(name)
        if not reach.holds_cards(piles):
            reason = f"{outcome}, because no card ever lies there"
            yield DeadSetting(
                rule, "source", reason, "deal to it, or name another pile", len(names) == 1
            )
        elif isinstance(rule, Shift | Match | Discard | Leap | Play | Lay | Capture):
            if not reach.shows_cards(piles) and not any(pile.private for pile in piles):
                remedy = 'give it facing="top", or turn its cards with a Draw'
                if isinstance(rule, Shift) and rule.auto:
                    remedy = f'write Refill("{rule.name}", "{rule.source}", to="{rule.to}")'
                doubt = ", unless the game's own code turns one" * reach.has_own_code
                reason = f"{outcome}, because its cards lie face down{doubt}"
                if not reach.has_own_code or rule.auto:
                    yield DeadSetting(rule, "source", reason, remedy, misleads=True)
        elif isinstance(rule, Flip) and not reach.hides_cards(piles):
            reason = f"{outcome}, because no card lies face down there"
            yield DeadSetting(rule, "source", reason, "deal some so, or Drop the rule", True)


def _dealing(rule: Any, reach: Reach) -> Found:
    if isinstance(rule, Draw | Recycle) and reach.piles(rule.to) == reach.piles(rule.source):
        reason = "moves no card anywhere, because it is the source too"
        yield DeadSetting(rule, "to", reason, "name another pile", misleads=True)
    if isinstance(rule, Draw) and rule.size > 1 and rule.spaces_only:
        reason = "has no effect, because with spaces_only=True a pile is full after one card"
        yield DeadSetting(
            rule, "size", reason, "use Refill or deal_cards, which can give several", True
        )
    if isinstance(rule, Draw | Refill) and reach.cannot_hold(rule.to, rule.size):
        yield DeadSetting(rule, "size", _TOO_MANY, "lower it, or raise their limit", misleads=True)
    if isinstance(rule, Refill) and rule.longest and len(reach.piles(rule.source)) == 1:
        yield DeadSetting(rule, "longest", "has no effect with one source", "name several")
    if isinstance(rule, Redeal) and rule.arrange is list and not (rule.shuffle or rule.then):
        reason = "lays every card back where it was"
        yield DeadSetting(rule, "shuffle", reason, "give shuffle=True, or arrange=", misleads=True)
    if isinstance(rule, Deal) and all(isinstance(action, SetVar) for action in rule.do):
        reason = f"{NEVER_MOVES}, because it would move no card"
        yield DeadSetting(rule, "do", reason, "use Choose with then=", misleads=True)
    limit = rule.limit if isinstance(rule, Recycle | Redeal | Deal) else None
    if limit is not None and not reach.layout.variable("redeals").allows(limit):
        reason = "cannot be reached, because all limits share the variable 'redeals'"
        yield DeadSetting(rule, "limit", reason, "give the rules the same limit", True)


def _removing(rule: Any, reach: Reach) -> Found:
    if isinstance(rule, Match | Discard):
        piles = len(reach.piles(rule.source))
        if piles < (2 if isinstance(rule, Match) else rule.size.start):
            reason = f"{NEVER_MOVES}, because each card must come from another pile"
            yield DeadSetting(rule, "source", reason, "name more piles", misleads=True)
        elif isinstance(rule, Discard) and rule.adjacent and piles == rule.size.start:
            reason = "has no effect, because every pile must give a card"
            yield DeadSetting(rule, "adjacent", reason, "leave it out")
    if isinstance(rule, Match):
        pairs = _pairs(rule.pair, reach)
        if rule.ordered and pairs and pairs == {pair[::-1] for pair in pairs}:
            reason = "has no effect, because pair= holds either way round"
            yield DeadSetting(rule, "ordered", reason, "give a relation with a direction")
    for kind, field in ((Match, "pair"), (Leap, "onto"), (Capture, "match")):
        if isinstance(rule, kind) and not _pairs(getattr(rule, field), reach):
            reason = f"{NEVER_MOVES}, because no two cards of the deck stand so"
            yield DeadSetting(rule, field, reason, "give another relation", misleads=True)


def _pairs(relation: Relation, reach: Reach) -> set[tuple[int, ...]]:
    has_twins = len(reach.cards) < len(reach.layout.deck.cards)
    pairs = product(reach.cards, repeat=2)
    return {pair for pair in pairs if (has_twins or pair[0] != pair[1]) and relation(*pair)}


def _lines(rule: Any, reach: Reach) -> Found:
    if isinstance(rule, Leap):
        piles = len(reach.piles(rule.source))
        if not rule.steps or any(abs(step) >= piles for step in rule.steps):
            reason = f"has no jump, or one that is too long for a line of {piles} piles"
            yield DeadSetting(rule, "steps", reason, f"keep each within {piles - 1}", True)
    if isinstance(rule, FillGap):
        if (rule.after, rule.before, rule.first, rule.last) == (NEVER, NEVER, None, None):
            reason = f"{NEVER_MOVES}, because no gap takes any card"
            yield DeadSetting(rule, "after", reason, "give after, before, first or last", True)
        for field in ("first", "last") if rule.ring else ():
            if getattr(rule, field) is not None:
                reason = "has no effect, because with ring=True a row has no ends"
                yield DeadSetting(rule, field, reason, "leave one of the two out", misleads=True)
        for field in ("after", "before") if rule.across == 1 else ():
            if getattr(rule, field) != NEVER:
                reason = "has no effect, because in rows of one a gap has no neighbour"
                yield DeadSetting(rule, field, reason, "raise across=", misleads=True)


def _scoring(rule: Any, reach: Reach) -> Found:
    if isinstance(rule, Goal) and rule.best == "lowest" and reach.game.seats == 1:
        yield DeadSetting(rule, "best", ONE_SEAT, "leave it out")
    if not isinstance(rule, Points):
        return
    if not rule.amount and not rule.at_start:
        yield DeadSetting(rule, "amount", "scores nothing", "give some, or Drop the rule")
    if rule.turned and not reach.hides_cards(reach.piles(rule.turned)):
        reason = "scores nothing, because no card lies face down there"
        yield DeadSetting(rule, "turned", reason, "name other piles, or Drop the rule")
    for field in ("source", "to", "left_in"):
        if getattr(rule, field) and not reach.holds_cards(reach.piles(getattr(rule, field))):
            reason = "scores nothing, because no card ever lies there"
            yield DeadSetting(rule, field, reason, "name other piles, or Drop the rule")


def _why_settled(need: Need, rule: object, reach: Reach) -> str | None:
    """Why a condition always gives the same answer, if it plainly does."""
    test, answer = need.test, None
    if isinstance(test, PileSizes | CardCount) and not need.reads_move:
        deck, piles = len(reach.layout.deck.cards), reach.piles(test.piles)
        limits = [deck if pile.limit is None else pile.limit for pile in piles]
        if not piles:
            return None
        each = isinstance(test, PileSizes)
        room = min(*limits, deck // len(piles)) if each else min(sum(limits), deck)
        if test.least > room or (test.most is not None and test.least > test.most):
            answer = "can never hold"
        elif not test.least and (test.most is None or test.most >= (max if each else sum)(limits)):
            answer = "always holds"
    elif isinstance(test, CardIs) and not any(map(test.kind, reach.cards)):
        answer = "can never hold"
    elif isinstance(test, MoveSize) and type(rule) is Shift and rule.runs is False:
        answer = "always holds, since cards move singly"
    return answer and f"has the condition {need.reason!r}, which {answer}"


def _idle_effect(effect: object, reach: Reach) -> tuple[str, str] | None:
    if isinstance(effect, DealCards) and reach.cannot_hold(effect.to, effect.size):
        return f"has a deal_cards whose size {_TOO_MANY}", "lower the size, or raise the limit"
    if isinstance(effect, Sink | Extract) and not any(map(effect.kind, reach.cards)):
        return f"looks for {effect.kind}, which the deck does not have", "name a card of the deck"
    if isinstance(effect, CloseUp) and len(reach.piles(effect.piles)) < 2:
        return "closes up a single pile, which changes nothing", "name a line of piles"
    if isinstance(effect, Gather) and reach.cannot_hold(effect.source, effect.keep + 1):
        return "gathers nothing, because keep= leaves every card", "keep fewer"
    return None
