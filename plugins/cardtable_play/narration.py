"""What happened, in sentences, from what one seat saw."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardtable import HIDDEN, Card, Event, Pile, SeenMove, View, counted

from .names import does, pile_name, seat_name, side_name

_MOST_NAMED = 4
"""A packet of more cards than this is counted, not listed."""


class _Played(NamedTuple):
    """A card played to a trick. Those of one trick share a line."""

    seat: int
    text: str


class _Chosen(NamedTuple):
    """Any other move, by its label. A seat's moves in a row share a line."""

    seat: int
    text: str


class _Taken(NamedTuple):
    """Cards that a seat got from elsewhere. Those that follow from the same place join them."""

    seat: int
    verb: str
    place: str
    cards: tuple[Card, ...]


_Part = _Played | _Chosen | _Taken | str


def narrate(view: View, since: int = 0) -> list[str]:
    """Lines that tell of the moves after the first `since`, as the view's seat saw them."""
    history = view.history_from(since)
    if view.game.seats == 1:
        said = (str(e.value) for seen in history for e in seen.events if e.kind == "say")
        return [*_automatic_moves(view, history), *said]
    return list(_lines(view, _joined(part for seen in history for part in _parts(view, seen))))


def cards_received(view: View) -> tuple[Card, ...]:
    """The cards that other seats have passed to the view's seat since it last played one."""
    cards: list[Card] = []
    for event in reversed(view.events):
        if event.kind != "move":
            continue
        if _is_pass(view, event):
            cards += event.cards if view.pile(event.target).owner == view.seat else ()
        elif view.pile(event.source).owner == view.seat:
            break
    return tuple(cards)


def _automatic_moves(view: View, history: Sequence[SeenMove]) -> Iterator[str]:
    cards = [card for seen in history if seen.automatic for card in _cards_moved(seen)]
    if cards:
        home = f"Home by itself: {_packet(cards)}."
        yield "The rest goes home by itself." if view.is_won else home


def _cards_moved(seen: SeenMove) -> Iterator[Card]:
    """By the move itself, rather than by what it set off."""
    for event in seen.events:
        if event.kind == "move" and seen.move and event.rule == seen.move.rule:
            yield from event.cards


def _parts(view: View, seen: SeenMove) -> Iterator[_Part]:
    move = _the_move(view, seen)
    yield from [move] if move else []
    kinds = {event.kind for event in seen.events}
    for event in seen.events:
        if event.kind == "move":
            yield from (part for part in _transfer(view, event) if not _is_implied(part, move))
        elif event.kind == "say":
            yield _addressed(view, str(event.value))
        elif event.kind == "hand" or (event.target == "scores" and not kinds & {"hand", "trick"}):
            yield _scores(view, event)


def _the_move(view: View, seen: SeenMove) -> _Played | _Chosen | None:
    """None for a pass or a draw, where what the cards did says it all."""
    if seen.events and (first := seen.events[0]).kind == "move":
        source, target = view.pile(first.source), view.pile(first.target)
        if target.role == "trick" and target.owner is not None and HIDDEN not in first.cards:
            return _Played(seen.seat, _packet(first.cards))
        is_a_draw = source.owner is None and (target.role, target.owner) == ("hand", seen.seat)
        if target.role == "pass" or is_a_draw:
            return None
    label = seen.label
    return _Chosen(seen.seat, label[0].lower() + label[1:] if label[1:2].islower() else label)


def _is_implied(part: _Part, move: _Played | _Chosen | None) -> bool:
    """Whether the mover takes cards that the move names, or draws up unseen after a trick card."""
    if move is None or not isinstance(part, _Taken) or part.seat != move.seat:
        return False
    if isinstance(move, _Played):
        return HIDDEN in part.cards
    return all(card.symbol in move.text for card in part.cards)


def _transfer(view: View, event: Event) -> Iterator[_Part]:
    """Cards that come to a seat from the table or from another seat."""
    source, target = view.pile(event.source), view.pile(event.target)
    if target.owner is None or target.owner == source.owner or _is_trick(source, target):
        return
    cards = tuple(view.game.layout.order.sort(view, event.cards))
    if source.owner is not None and _is_pass(view, event):
        if source.owner == view.seat:
            yield f"You give {_packet(cards)} to {seat_name(view, target.owner)}."
        elif target.owner == view.seat:
            yield _Taken(view.seat, "get", seat_name(view, source.owner), cards)
    elif event.rule in view.game.rules or not target.private:
        yield _Taken(target.owner, "take", pile_name(view, source), cards)
    elif target.owner == view.seat:  # that the others were dealt cards goes without saying
        yield _Taken(view.seat, "get", pile_name(view, source), cards)


def _is_trick(source: Pile, target: Pile) -> bool:
    """Whether cards are played to a trick, or gathered by its winner. Both are told otherwise."""
    return target.role == "trick" or (source.role == "trick" and source.owner is not None)


def _is_pass(view: View, event: Event) -> bool:
    source, target = view.pile(event.source), view.pile(event.target)
    is_given = source.private or source.role == "pass"
    return is_given and target.private and source.owner != target.owner


def _addressed(view: View, announcement: str) -> str:
    """A game calls every seat by name. This puts "You" as the subject, where that is safe."""
    seats = view.game.layout.seats
    side, name = seats.side_of(view.seat), seats.name_of(view.seat)
    openings = {
        f"{seats.side_name(side)}:": f"{side_name(view, side)}:",
        f"{name}:": "You:",
        f"{name} takes ": "You take ",
    }
    for opening, addressed in openings.items():
        if announcement.startswith(opening):
            return addressed + announcement.removeprefix(opening)
    return announcement


def _scores(view: View, event: Event) -> str:
    totals = event.value if isinstance(event.value, tuple) else view.scores
    sides = view.game.layout.seats.sides
    return f"Scores: {', '.join(f'{side_name(view, side)} {totals[side[0]]}' for side in sides)}."


def _packet(cards: Sequence[Card]) -> str:
    if len(cards) > _MOST_NAMED or not all(card.face_up for card in cards):
        return counted(len(cards), "card")
    return " ".join(card.symbol for card in cards)


def _joined(parts: Iterable[_Part]) -> list[_Part]:
    joined: list[_Part] = []
    for part in parts:
        last = joined[-1] if joined else None
        if isinstance(part, _Taken) and isinstance(last, _Taken) and part[:3] == last[:3]:
            joined[-1] = last._replace(cards=last.cards + part.cards)
        elif isinstance(part, _Chosen) and isinstance(last, _Chosen) and part.seat == last.seat:
            joined[-1] = last._replace(text=f"{last.text}, {part.text}")
        else:
            joined.append(part)
    return joined


def _lines(view: View, parts: Iterable[_Part]) -> Iterator[str]:
    trick: list[str] = []
    for part in parts:
        if isinstance(part, _Played):
            trick.append(f"{seat_name(view, part.seat)} {part.text}")
            continue
        if isinstance(part, _Chosen):
            part = f"{seat_name(view, part.seat)}: {part.text}."
        elif isinstance(part, _Taken):
            part = f"{does(view, part.seat, part.verb)} {_packet(part.cards)} from {part.place}."
        yield f"{', '.join(trick)}. {part}" if trick else part
        trick = []
    if trick:
        yield f"{', '.join(trick)}."
