"""A view as the page gets it. Every card that leaves the server is written here."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile

from cardtable import Card, Event, Move, Pile, RuleError, View, obvious_move

from .bodies import Json
from .scenery import played_to

HIDDEN_FACE = "??"
_SHOWN_ELSEWHERE = ("turn", "scores")
_LONGEST_EXCHANGE = 60


def describe_view(view: View) -> Json:
    moves, layout = view.legal_moves(), view.game.layout
    public = (v for v in layout.variables if not v.secret and v.name not in _SHOWN_ELSEWHERE)
    described: Json = {
        "piles": describe_piles(view),
        "moves": list(map(describe_move, moves)),
        "obvious": _obvious(view, moves),
        "choice": _choice(view, moves),
        "variables": {variable.name: variable.show(view.var(variable.name)) for variable in public},
        "turn": view.turn,
        "over": view.is_over,
        "won": view.is_won,
        "winners": view.winners,
    }
    if view.game.seats > 1:
        described |= {"scores": view.scores, "sheet": _sheet(view), "last_trick": _last_trick(view)}
    return described


def describe_piles(view: View) -> Json:
    return {pile.name: _faces(view, pile, view[pile]) for pile in view.game.layout.piles}


def describe_move(move: Move) -> Json:
    ends = {"source": move.source, "target": move.target, "size": move.size}
    card = None if move.card is None else str(move.card)
    return {"text": move.text, "kind": move.kind, "rule": move.rule, "card": card, **ends}


def describe_events(view: View, events: Iterable[Event]) -> list[Json]:
    return [_event(view, event) for event in events if event.kind != "set"]


def cards_to_choose(view: View, move: Move) -> int:
    """How many more cards the player puts on the move's target, if several go there together."""
    if move.kind != "play" or view.game.seats == 1 or view.game.rules[move.rule].ends_turn:
        return 0
    limit = view.pile(move.target).limit or 1
    return limit - len(view[move.target]) if limit > 1 else 0


def _faces(view: View, pile: Pile, cards: Iterable[Card]) -> list[str]:
    """The cards as they lie on the pile. Even a remembered card is hidden once out of sight."""
    in_sight = not pile.private or pile.owner == view.seat
    return [str(card) if in_sight and card.face_up else HIDDEN_FACE for card in cards]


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


def _obvious(view: View, moves: Sequence[Move]) -> dict[str, str]:
    """What a tap means, by pile and number of cards: {"t1 2": "t1-t3x2"}."""
    lifts = {(move.source, move.size) for move in moves if move.kind in ("shift", "pair")}
    lifts |= {(move.target, 1) for move in moves if move.kind == "pair"}
    meant = {
        f"{pile} {size}": obvious_move(view, moves, pile, size) for pile, size in sorted(lifts)
    }
    return {lift: move.text for lift, move in meant.items() if move}


def _choice(view: View, moves: Sequence[Move]) -> Json | None:
    move = next((move for move in moves if cards_to_choose(view, move)), None)
    if move is None:
        return None
    recipient = None
    with suppress(RuleError):  # a fault further on is reported when play gets there
        recipient = _recipient(view, move)
    return {"count": cards_to_choose(view, move), "rule": move.rule, "for": recipient}


def _recipient(view: View, move: Move) -> int | None:
    """The seat that will get the chosen cards, found by playing on in an imagined deal."""
    position = view.sample()
    for _ in range(_LONGEST_EXCHANGE):
        if position.is_over:
            break
        position, events = position.trace(position.legal_moves()[0])
        for event in events:
            if event.kind == "move" and event.source == move.target:
                target = view.pile(event.target)
                return target.owner if target.private and target.owner != view.seat else None
    return None


def _sheet(view: View) -> list[object]:
    """The running totals after each change of score."""
    return [e.value for e in view.events if e.kind == "set" and e.target == "scores"]


def _last_trick(view: View) -> Json | None:
    tricks = {p.name for p in played_to(view.game) if p.owner is not None and not p.private}
    moves = [event for event in reversed(view.events) if event.kind == "move"]
    last = next((place for place, event in enumerate(moves) if event.source in tricks), None)
    if last is None:
        return None
    taken = list(takewhile(lambda event: event.source in tricks, moves[last:]))
    played = (event for event in moves[last + len(taken) :] if event.target in tricks)
    cards = [
        {"seat": pile.owner, "card": _faces(view, pile, event.cards)[0]}
        for event, _ in zip(played, taken, strict=False)
        for pile in [view.pile(event.target)]
    ]
    return {"cards": cards[::-1], "winner": view.pile(taken[0].target).owner}
