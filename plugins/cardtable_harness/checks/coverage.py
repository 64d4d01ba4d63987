"""Which rules never fired, and which conditions never refused."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable import IllegalMove, Move, Need, Points, Position, Rule, Step

from ..game_under_test import GameUnderTest
from ..walks import Walk
from .base import Fault, Inapplicable


class Narrowed(NamedTuple):
    moves: list[Move]
    refusers: list[Need]


def narrow(rule: Rule, position: Position) -> Narrowed:
    """The moves that meet the rule's conditions, and the conditions that ruled any out."""
    if unmet := [need for need in rule.when if not need.reads_move and not need.holds(position)]:
        return Narrowed([], unmet)
    moves, refusers = list(rule.moves(position)), []
    for needs, yields in ((rule.when, False), (rule.prefer, True)):
        for need in needs:
            kept = [move for move in moves if need.holds(position, move)]
            if len(kept) < len(moves) and (kept or not yields):
                moves = kept
                refusers.append(need)
    return Narrowed(moves, refusers)


def coverage(tested: GameUnderTest) -> Iterator[Fault]:
    idle: dict[str, None] = {}
    lenient: dict[tuple[str, str], None] = {}
    vetoes = dict.fromkeys(tested.game.vetoes)
    for rule in (rule for game in tested.games for rule in game.declarations):
        opening_score = isinstance(rule, Points) and rule.at_start
        ruled_out = getattr(rule, "limit", None) == 0
        if isinstance(rule, Rule | Step | Points) and not (opening_score or ruled_out):
            idle[rule.name] = None
        if isinstance(rule, Rule) and not ruled_out:
            lenient |= {(rule.name, need.reason): None for need in rule.when + rule.prefer}
    for walk in tested.all_walks:
        if walk.error:
            raise Inapplicable("an error cut play short")
        for name in _fired(walk, set(idle)):
            idle.pop(name, None)
        for visit in walk.visits:
            _strike_refusers(visit.position, lenient, vetoes)
    gaps = [
        *(f"the rule {name!r} never fired" for name in idle),
        *(f"the condition {reason!r} of {name!r} never refused a move" for name, reason in lenient),
        *(f"cardtable_check_move of {plugin} never refused a move" for plugin in vetoes),
    ]
    remedy = "; add a scenario in which it does" if tested.game.info.file else ""
    for gap in gaps:
        yield Fault(gap + remedy, weight="advice")


def _fired(walk: Walk, idle: set[str]) -> Iterator[str]:
    if walk.table is None or not idle:
        return
    events = [event for ply in walk.table.history for event in ply.events]
    yield from {event.rule for event in events}
    yield from {move.rule for visit in walk.visits for move in visit.position.legal_moves()}
    for rule in walk.game.declarations:
        if isinstance(rule, Points) and rule.name in idle:
            at_end = rule.left_in and walk.table.position.is_over
            yield from [rule.name] * bool(at_end or rule.earned(events, walk.game.layout))


def _strike_refusers(
    position: Position, lenient: dict[tuple[str, str], None], vetoes: dict[str, None]
) -> None:
    for name in {name for name, _ in lenient} & position.game.rules.keys():
        for need in narrow(position.game.rules[name], position).refusers:
            lenient.pop((name, need.reason), None)
    for move in position.rule_moves() if vetoes else ():
        try:
            position.find_move(move)
        except IllegalMove as refusal:
            vetoes.pop(refusal.rule, None)
