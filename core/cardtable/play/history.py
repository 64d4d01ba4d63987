"""The moves, tricks and scores of a game so far, as one seat saw them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model.cards import Card
from ..model.moves import Event, Move


class SeenMove(NamedTuple):
    """One move that was made, and what a seat saw of it."""

    seat: int
    """Who made it."""
    move: Move | None
    """None if its text would give a hidden card or value away."""
    label: str
    events: tuple[Event, ...]
    automatic: bool


class Trick(NamedTuple):
    """A trick that was taken."""

    plays: tuple[tuple[int, Card], ...]
    """Each seat and its card, from the leader on."""
    winner: int


class HandScore(NamedTuple):
    """A row of the score sheet. Each field has an entry for every seat."""

    points: tuple[int, ...]
    totals: tuple[int, ...]
    notes: tuple[str, ...]


def tricks_in(events: Iterable[Event]) -> Iterator[Trick]:
    for event in events:
        if event.kind == "trick" and isinstance(event.value, tuple):
            yield Trick(tuple(zip(event.value, event.cards, strict=True)), event.start)


def this_hand(events: Sequence[Event]) -> Sequence[Event]:
    ends = (n + 1 for n in reversed(range(len(events))) if events[n].kind == "hand")
    return events[next(ends, 0) :]


def score_sheet(events: Iterable[Event], totals: tuple[int, ...]) -> Iterator[HandScore]:
    for event in events:
        if event.kind == "hand" and isinstance(event.value, tuple):
            points = tuple(now - before for now, before in zip(event.value, totals, strict=True))
            totals = event.value
            yield HandScore(
                points, totals, (*event.source.split("\n"), *[""] * len(totals))[: len(totals)]
            )
