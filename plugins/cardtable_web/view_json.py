"""Serialise a `View` as JSON for the browser. Hidden cards are masked here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from cardtable import Card, Event, Gesture, Move, Pile, Position, View, counted, obvious_move
from cardtable_play import cards_received, score_sheet, seat_name

from .bodies import Json, Refused
from .layout_json import is_sorted
from .old_keys import old_move_keys, old_view_keys

HIDDEN_FACE = "??"
_SHOWN_EVENTS = ("move", "turn", "lay", "say")


def describe_view(view: View) -> Json:
    moves = describe_moves(view, view.legal_moves())
    described: Json = {
        "piles": describe_piles(view),
        "moves": moves,
        "obvious": _obvious(view, moves),
        "prompt": _prompt(view),
        "facts": _facts(view),
        "wants": _wants(view),
        "received": list(map(str, cards_received(view))) if view.game.seats > 1 else [],
        "turn": view.turn,
        "over": view.is_over,
        "won": view.is_won,
        "winners": view.winners,
    }
    if view.game.seats > 1:
        described |= {
            "scores": view.scores,
            "dealer": view.dealer,
            "in_play": list(view.seats_in_play),
            "score_sheet": _score_sheet(view),
            "last_trick": _last_trick(view),
        }
    return old_view_keys(view) | described


def describe_piles(view: View) -> Json:
    piles = zip(view.game.layout.piles, view.contents, strict=True)
    return {
        pile.name: _faces(view, pile, _as_shown(view, pile) if is_sorted(pile) else cards)
        for pile, cards in piles
    }


def describe_moves(view: View, moves: Iterable[Move]) -> list[Json]:
    """A gesture's cards are given by their places in `describe_piles`."""
    orders = _sorted_indexes(view)

    def describe(move: Move) -> Json:
        kind, cards, pile = view.gesture(move)
        places = [(name, orders[name].index(n) if name in orders else n) for name, n in cards]
        gesture = {"kind": kind, "cards": places, "pile": pile}
        about = {"text": move.text, "label": view.label(move), "rule": move.rule}
        return old_move_keys(move) | about | {"gesture": gesture}

    return list(map(describe, moves))


def read_gesture(view: View, sent: Json) -> Gesture:
    """The opposite of `describe_moves`, for a gesture that the page found no move for."""
    orders, piles = _sorted_indexes(view), describe_piles(view)
    try:
        kind, pile, cards = sent["kind"], sent["pile"], [(name, n) for name, n in sent["cards"]]
        is_sound = kind in ("drag", "select", "tap") and pile in ("", *piles)
        if is_sound and all(type(n) is int and 0 <= n < len(piles[name]) for name, n in cards):
            places = tuple((name, orders[name][n] if name in orders else n) for name, n in cards)
            if bool(places) == (kind != "tap") and (pile or kind != "drag"):
                return Gesture(kind, places, pile)
    except (KeyError, TypeError, ValueError):
        pass
    raise Refused(400, "attempt must be a gesture on this table's cards and piles")


def describe_events(view: View, events: Iterable[Event]) -> list[Json]:
    return [_event(view, event) for event in events if event.kind in _SHOWN_EVENTS]


def _as_shown(view: View, pile: Pile) -> Sequence[Card]:
    is_held = pile.owner == view.seat
    return view.game.layout.order.sort(view, view[pile]) if is_held else view[pile]


def _sorted_indexes(view: View) -> dict[str, list[int]]:
    """For each pile that is shown sorted, the index in the position of each card as shown."""
    orders = {}
    for pile in filter(is_sorted, view.game.layout.piles):
        shown = list(_as_shown(view, pile))
        orders[pile.name] = sorted(
            range(len(shown)), key=[*map(shown.index, view[pile])].__getitem__
        )
    return orders


def _faces(view: View, pile: Pile, cards: Iterable[Card]) -> list[str]:
    """The cards as text. One that is out of sight is hidden, even if it was seen before."""
    in_sight = not pile.private or pile.owner == view.seat
    return list(map(_face, cards)) if in_sight else [HIDDEN_FACE for _ in cards]


@cache
def _face(card: Card) -> str:
    return str(card) if card.face_up else HIDDEN_FACE


def _event(view: View, event: Event) -> Json:
    described: Json = {"kind": event.kind, "rule": event.rule}
    if event.kind == "say":
        return described | {"text": str(event.value)}
    described |= {
        "target": event.target,
        "cards": _faces(view, view.pile(event.target), event.cards),
    }
    if event.kind == "move":
        source = view.pile(event.source)
        described |= {"source": source.name, "start": event.start}
        if source.private and source.owner == view.seat:
            described["taken"] = _faces(view, source, (card.up for card in event.cards))
    return described


def _obvious(view: View, described: Sequence[Json]) -> dict[str, str]:
    """What a tap means, by pile and number of cards: {"t1 2": "t1-t3x2"}."""
    moves_by_lift = defaultdict[tuple[str, int], list[Move]](list)
    for move, description in zip(view.legal_moves(), described, strict=True):
        kind, cards = description["gesture"]["kind"], description["gesture"]["cards"]
        for pile in dict(cards):
            # Taking a card back from a foundation has a price, so it needs a drag.
            if view.pile(pile).role != "foundation":
                moves_by_lift[pile, len(cards) if kind == "drag" else 1].append(move)
    meant = {
        f"{pile} {size}": obvious_move(view, moves, pile, size)
        for (pile, size), moves in moves_by_lift.items()
    }
    return {lift: move.text for lift, move in meant.items() if move}


def _facts(view: View) -> list[Json]:
    """A fact that names the player's own seat, such as who made trumps, says "You"."""
    names = {view.game.layout.seats.name_of(view.seat): seat_name(view, view.seat)}
    facts = (fact._replace(text=names.get(fact.text, fact.text)) for fact in view.facts())
    return [fact._asdict() for fact in facts if fact.text]


def _prompt(view: View) -> Json | None:
    if not (prompt := view.prompt):
        return None
    text, cards = prompt.text, counted(prompt.count, "card")
    confirm = f"Play {cards}"
    if prompt.recipient is not None:
        whom = seat_name(view, prompt.recipient)
        text, confirm = f"{text} to {whom}", f"Pass {cards} to {whom}"
    return {"text": text, "count": prompt.count, "confirm": confirm}


def _wants(view: View) -> dict[str, str]:
    """The rank that each foundation takes next, unless all simply run up from the ace.

    A lone foundation is a heap of discards, which has no next rank.
    """
    foundations = view.game.layout.with_role("foundation")
    if len(foundations) < 2:
        return {}
    contents = [view[pile] if pile.role == "foundation" else () for pile in view.game.layout.piles]
    return _wanted_ranks(foundations, Position(view.game, contents, view.values))


@lru_cache(maxsize=1024)
def _wanted_ranks(foundations: tuple[Pile, ...], position: Position) -> dict[str, str]:
    """The position holds only the foundations' cards, which most moves leave as they are."""
    wanted, is_plain = {}, True
    for pile in foundations:
        cards, top = position.wanted(pile), position.top(pile)
        if len({card.rank for card in cards}) == 1:
            wanted[pile.name] = cards[0].symbol[:-1]
            is_plain &= cards[0].rank == (top.rank if top else 0) + 1
    return {} if is_plain else wanted


def _score_sheet(view: View) -> Json:
    sheet, goal = score_sheet(view), view.game.goal
    sides = view.game.layout.seats.sides
    hands = [
        [{"points": points, "note": note} for points, note in zip(r.points, r.notes, strict=True)]
        for r in sheet.rows
    ]
    target = goal.target and f"The game ends at {goal.target}, and the {goal.best} score wins."
    totals = [view.scores[side[0]] for side in sides]
    return {"sides": sheet.headings, "hands": hands, "totals": totals, "target": target}


def _last_trick(view: View) -> Json | None:
    if not (trick := view.last_trick):
        return None
    cards = [{"seat": seat, "card": str(card)} for seat, card in trick.plays]
    return {"cards": cards, "winner": trick.winner}
