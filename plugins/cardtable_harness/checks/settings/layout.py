"""Settings of piles, variables, seats and the card order that can have no effect."""

from collections.abc import Iterator

from cardtable import Discard, Flip, Leap, Match, Piles, Refill, Shift, Var

from ..base import is_ours
from .reach import ONE_SEAT, DeadSetting, Reach
from .seats import never_reset

_NO_EFFECT = "has no effect"
_LEAVE_OUT = "leave it out"


def dead_in_layout(reach: Reach) -> Iterator[DeadSetting]:
    for group in reach.layout.groups:
        if group.count:
            for find in (_placing, _drawing, _dealing, _playing):
                yield from find(group, reach)
    for variable in reach.layout.variables:
        yield from _variable(variable, reach)
        yield from never_reset(variable, reach)
    seats, order = reach.layout.seats, reach.layout.order
    for field in ("first", "teams", "dealer", "sits_out") if seats.count == 1 else ():
        if getattr(seats, field) is not None:
            yield DeadSetting(seats, field, ONE_SEAT, "give Seats a count, or leave it out")
    if order.bowers and not order.trumps:
        yield DeadSetting(order, "bowers", f"{_NO_EFFECT} with no trumps", "name them with trumps=")


def _placing(group: Piles, reach: Reach) -> Iterator[DeadSetting]:
    each_placed = not isinstance(group.at[0], int | float)
    for field, default in (("across", None), ("spacing", (1, 1))):
        if getattr(group, field) == default:
            continue
        if each_placed:
            reason = f"{_NO_EFFECT}, because at= gives each pile's place"
            yield DeadSetting(group, field, reason, "give at= one place, or leave it out")
        elif group.count == 1:
            yield DeadSetting(group, field, f"{_NO_EFFECT} on a single pile", _LEAVE_OUT)
    if group.across is not None and group.across > group.count and not group.grid:
        reason = f"{_NO_EFFECT}, because there are only {group.count} piles"
        yield DeadSetting(group, "across", reason, "give fewer, or leave it out")
    is_drawn_otherwise = each_placed or group.across or group.count == 1
    if group.grid and is_drawn_otherwise and not _may_read_squares(reach):
        reason = f"{_NO_EFFECT}, because no rule asks about neighbours"
        yield DeadSetting(group, "grid", reason, "add when=touching() to a rule, or leave it out")


def _may_read_squares(reach: Reach) -> bool:
    game = reach.game
    needs = [need for rule in game.rules.values() for need in rule.when + rule.prefer]
    asks = any(not is_ours(need.test) or "Neighbours(" in repr(need) for need in needs)
    return asks or reach.has_own_code or bool(game.vetoes)


def _drawing(group: Piles, reach: Reach) -> Iterator[DeadSetting]:
    if group.aside:
        for field in ("fan", "shown", "counted"):
            if getattr(group, field):
                reason = f"{_NO_EFFECT}, because a pile with aside=True is not drawn"
                yield DeadSetting(group, field, reason, _LEAVE_OUT)
    if group.shown and not group.fan:
        yield DeadSetting(
            group, "shown", f"{_NO_EFFECT} with no fan", 'add fan="right" or the like'
        )
    if group.fan and group.limit == 1:
        reason = f"{_NO_EFFECT}, because the limit is one card"
        yield DeadSetting(group, "fan", reason, "raise the limit, or leave it out")
    if group.fan and group.shown == 0:
        reason = f"{_NO_EFFECT}, because shown=0 draws only the pile's back"
        yield DeadSetting(group, "fan", reason, "show some cards, or leave it out")


def _dealing(group: Piles, reach: Reach) -> Iterator[DeadSetting]:
    buries = any([group.buried] if isinstance(group.buried, int) else group.buried)
    is_dealt = any([group.deal] if isinstance(group.deal, int | str) else group.deal)
    deals_down = buries or "d" in "".join(group.faces)
    turns_up = deals_down and not reach.hides_cards(reach.piles(group.name))
    for field, is_set in (("buried", buries), ("faces", any(group.faces))):
        if is_set and not is_dealt:
            reason = f"{_NO_EFFECT}, because no card is dealt there"
            yield DeadSetting(group, field, reason, "say how many are, with deal=")
        elif is_set and turns_up:
            reason = f"{_NO_EFFECT}, because a face-down card on top turns up at once"
            yield DeadSetting(group, field, reason, 'deal more cards, or add facing="manual"')
    if buries and group.facing != "up" and not any(group.faces):
        reason = f'{_NO_EFFECT}, because facing="{group.facing}" deals every card face down'
        yield DeadSetting(group, "buried", reason, 'use facing="up", or leave it out')


def _playing(group: Piles, reach: Reach) -> Iterator[DeadSetting]:
    piles, rules = set(reach.piles(group.name)), reach.game.rules.values()
    if group.limit is not None and group.limit > len(reach.layout.deck.cards):
        yield DeadSetting(group, "limit", f"{_NO_EFFECT}: the deck has fewer cards", "lower it")
    if group.owned and reach.game.seats == 1 and not group.private:
        yield DeadSetting(group, "owned", ONE_SEAT, "declare Seats, or leave it out")
    if reach.has_own_code:
        return
    if not reach.holds_cards(piles):
        reason = "leaves them empty for ever, because no rule moves a card there"
        yield DeadSetting(
            group, "deal", reason, "deal some, name them in a rule's to=, or drop them"
        )
    takers = [rule for rule in rules if piles & set(reach.piles(getattr(rule, "source", "")))]
    if group.runs and not any(isinstance(rule, Shift) and rule.runs for rule in takers):
        reason = f"{_NO_EFFECT}, because no rule lifts a run from there"
        yield DeadSetting(group, "runs", reason, "give runs= to the Shift as well")
    only_face_up = all(isinstance(rule, Shift | Match | Discard) for rule in takers)
    if group.facing == "manual" and takers and only_face_up and reach.hides_cards(piles):
        reason = "leaves its face-down cards so for ever, because no rule turns them"
        yield DeadSetting(group, "facing", reason, f'add Flip("flip", "{group.name}")')
    heeded = any(
        isinstance(rule, Shift | Match | Discard | Flip | Refill | Leap) for rule in takers
    )
    built_on = any(isinstance(r, Shift) and piles & set(reach.piles(r.to)) for r in rules)
    if group.covered_by and not (heeded or built_on or reach.hides_cards(piles)):
        reason = f"{_NO_EFFECT}, because no rule that heeds covering uses those piles"
        yield DeadSetting(group, "covered_by", reason, "play from them with a Shift or a Match")


def _variable(variable: Var, reach: Reach) -> Iterator[DeadSetting]:
    if variable.shown_as is not None and variable.secret:
        reason = f"{_NO_EFFECT}, because a secret variable is never shown"
        yield DeadSetting(variable, "shown_as", reason, _LEAVE_OUT)
    if variable.sealed is not None and variable.secret:
        reason = f"{_NO_EFFECT}, because secret=True hides every entry for ever"
        yield DeadSetting(variable, "sealed", reason, "leave secret= out")
    if variable.sealed is not None and reach.game.seats == 1:
        yield DeadSetting(variable, "sealed", ONE_SEAT, _LEAVE_OUT)
