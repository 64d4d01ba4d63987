"""Checks that no seat can learn a card or a sealed value that it cannot see."""

import random

from cardtable import HIDDEN, Move, Position, Table, View

from ..game_under_test import GameUnderTest
from ..walks import Visit
from .moves import reason_for, unlisted_moves
from .positions import afresh

_WHEN = "when only what the player cannot see is changed"


def secrecy(visit: Visit, tested: GameUnderTest) -> str | None:
    position, rng = afresh(visit.position), visit.rng()
    others = [seat for seat in range(position.game.seats) if seat != position.turn]
    leak = _leak_to_player(position, rng)
    for seat in rng.sample(others, min(len(others), 1)):
        view = Table(position).view(seat)
        leak = leak or _leak_in_view(position, view, view.sample(rng))
    return leak or _leak_of_choice(position, others, rng)


def _leak_to_player(position: Position, rng: random.Random) -> str | None:
    view = Table(position).view(position.turn)
    other = view.sample(rng)
    if other == position:
        return _leak_in_view(position, view, other)
    if changed := set(position.legal_moves()) ^ set(other.legal_moves()):
        move = min(changed)
        return f"whether the rule {move.rule!r} allows {move} changes {_WHEN}"
    for text in unlisted_moves(position, rng):
        if (here := reason_for(position, text)) != (there := reason_for(other, text)):
            return f"the refusal of {text} changes from {here!r} to {there!r} {_WHEN}"
    return _leak_in_view(position, view, other)


def _leak_in_view(position: Position, view: View, other: Position) -> str | None:
    """`other` is a sample from the view."""
    name = position.game.layout.seats.name_of(view.seat)
    for pile in position.game.layout.piles:
        is_anothers = pile.private and pile.owner != view.seat
        for card, seen in zip(position[pile], view[pile], strict=True):
            if (is_anothers or not card.face_up) and seen is not HIDDEN:
                return f"the view of {name} shows {card}, which is hidden in {pile}"
    if _all_shown(Table(other).view(view.seat)) != _all_shown(view):
        return f"the view of {name} changes {_WHEN}"
    return None


def _leak_of_choice(position: Position, others: list[int], rng: random.Random) -> str | None:
    """Two moves that leave the same table in sight, such as two sealed bids, must look alike."""
    by_rule: dict[str, list[Move]] = {}
    for move in position.legal_moves() if others else ():
        by_rule.setdefault(move.rule, []).append(move)
    for rule, moves in by_rule.items():
        if len(moves) < 2:
            continue
        pair, tables = rng.sample(moves, 2), (Table(position), Table(position))
        after = [table.play(move).position for table, move in zip(tables, pair, strict=True)]
        if _sealed_state(after[0]) == _sealed_state(after[1]):
            continue
        for seat in others:
            one, other = (table.view(seat) for table in tables)
            if _in_sight(one) == _in_sight(other) and _all_shown(one) != _all_shown(other):
                name = position.game.layout.seats.name_of(seat)
                return (
                    f"{name} can tell {pair[0]} from {pair[1]}, "
                    f"though what they change is hidden; the rule {rule!r} must not announce it, "
                    "and no condition may read it"
                )
    return None


def _sealed_state(position: Position) -> object:
    variables = (each for each in position.game.layout.variables if each.sealed is not None)
    return position.contents, [position.var(each.name) for each in variables]


def _in_sight(view: View) -> object:
    return view.contents, view.values, [event.cards for event in view.events if event.cards]


def _all_shown(view: View) -> object:
    return view, view.facts(), view.history, view.prompt
