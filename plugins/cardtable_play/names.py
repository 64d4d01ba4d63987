"""Seats and piles as they are called to one player."""

from collections.abc import Iterable

from cardtable import Pile, View, listed


def seat_name(view: View, seat: int) -> str:
    """The seat's name, or "You" if it is the view's own."""
    return "You" if seat == view.seat else view.game.layout.seats.name_of(seat)


def side_name(view: View, side: Iterable[int]) -> str:
    """Several seats, the view's own first: "You and North"."""
    return listed(seat_name(view, seat) for seat in sorted(side, key=lambda s: s != view.seat))


def does(view: View, seat: int, verb: str) -> str:
    """A subject and its verb: "You take", "West takes"."""
    return f"{seat_name(view, seat)} {verb}{'s' * (seat != view.seat)}"


def pile_name(view: View, pile: Pile) -> str:
    """A pile inside a sentence: "the stock", "column 3", "your bundle", "West's bundle"."""
    if pile.owner is None:
        return f"the {pile.noun}" if pile.label == pile.noun else pile.label
    owner = "your" if pile.owner == view.seat else f"{seat_name(view, pile.owner)}'s"
    return f"{owner} {pile.noun}"
