"""Tells the player what happened, from the events that their seat saw."""

from collections.abc import Iterable, Iterator, Sequence

from cardtable import HIDDEN, Card, Event, Play, Ply, View

from .faces import Faces
from .seats import in_hand_order


def automatic_moves(plies: Sequence[Ply], faces: Faces) -> Iterator[str]:
    events = [event for ply in plies if ply.automatic for event in ply.events]
    moved = [event for event in events if event.kind == "move"]
    if moved and plies[-1].position.is_won:
        yield "The rest goes home by itself."
    elif moved:
        rules = {ply.move.rule for ply in plies if ply.automatic}
        cards = [card for event in moved if event.rule in rules for card in event.cards]
        yield f"Home by itself: {_names(cards, faces)}"


def happenings(view: View, events: Iterable[Event], faces: Faces) -> Iterator[str]:
    """Announcements, and with several seats the cards played and received, a line to a trick."""
    plays: list[str] = []
    for event in _with_draws_joined(events):
        line = _line(view, event, faces)
        if play := _play(view, event, faces):
            plays.append(play)
        elif line:
            yield f"{', '.join(plays)}. {line}" if plays else line
            plays = []
    if plays:
        yield f"{', '.join(plays)}."


def _with_draws_joined(events: Iterable[Event]) -> list[Event]:
    """Unseen cards that go the same way, one after another, as one event."""
    joined: list[Event] = []
    for event in events:
        last = joined[-1] if joined else None
        same_way = last and (last.source, last.target) == (event.source, event.target)
        if last and same_way and event.kind == "move" and {*last.cards, *event.cards} == {HIDDEN}:
            joined[-1] = last._replace(cards=last.cards + event.cards)
        else:
            joined.append(event)
    return joined


def _names(cards: Iterable[Card], faces: Faces) -> str:
    return " ".join(map(faces.name, cards))


def _play(view: View, event: Event, faces: Faces) -> str | None:
    if event.kind != "move" or view.game.seats == 1 or view.pile(event.target).private:
        return None
    seat, rule = view.pile(event.source).owner, view.game.rules.get(event.rule)
    if seat is None or rule is None or HIDDEN in event.cards:
        return None
    who = "You" if seat == view.seat else view.game.layout.seats.name_of(seat)
    where = "" if isinstance(rule, Play) else f" to {event.target}"
    return f"{who} {_names(event.cards, faces)}{where}"


def _line(view: View, event: Event, faces: Faces) -> str | None:
    seats = view.game.layout.seats
    if event.kind == "say":
        return str(event.value)
    if event.kind == "set" and event.target == "scores" and isinstance(event.value, tuple):
        totals = (f"{seats.name_of(seat)} {score}" for seat, score in enumerate(event.value))
        return f"Scores: {', '.join(totals)}."
    if event.kind != "move" or not view.pile(event.target).private:
        return None
    giver, taker = view.pile(event.source).owner, view.pile(event.target).owner
    if giver is None and taker not in (None, view.seat) and event.rule in view.game.rules:
        count = f"{len(event.cards)} card{'s' * (len(event.cards) > 1)}"
        return f"{seats.name_of(taker or 0)} takes {count} from {event.source}."
    if giver == taker or view.seat not in (giver, taker) or HIDDEN in event.cards:
        return None
    cards = _names(in_hand_order(event.cards), faces)
    if giver == view.seat:
        return f"You give {cards} to {seats.name_of(taker or 0)}."
    return f"You get {cards} from {event.source if giver is None else seats.name_of(giver)}."


def result(view: View) -> str:
    if view.winners == (view.seat,):
        return "You win!"
    names = [view.game.layout.seats.name_of(seat) for seat in view.winners]
    return f"{' and '.join(names)} {'share the win' if len(names) > 1 else 'wins'}."
