"""Draws a game of several seats as one player sees it."""

import textwrap
from collections.abc import Iterable, Iterator

from rich.text import Text

from cardtable import HIDDEN, Fact, Pile, View
from cardtable_play import score_sheet, seat_name

from ..output import aligned, printable
from .faces import face, flowed, row, rows_of

_WIDEST_CELL = 9
"""A seat's fact that is longer than this, or has several words, gets a line instead of a column."""


def draw_facts(facts: Iterable[Fact], width: int) -> list[Text]:
    texts = (printable(f"{fact.label.lower()}: {fact.text}") for fact in facts)
    pieces = (piece for text in texts for piece in textwrap.wrap(text, width - 4))
    return flowed([Text(piece, style="dim") for piece in pieces], width)


def draw_seats(view: View, width: int) -> list[Text]:
    """A line for each seat, with its score, its facts and what lies before it."""
    seats, facts = range(view.game.seats), [f for f in view.facts() if f.seat is not None]
    long = {fact.name for fact in facts if len(fact.text) > _WIDEST_CELL or " " in fact.text}
    labels = {fact.name: fact.label.lower() for fact in facts if fact.name not in long}
    texts = {(fact.name, fact.seat): fact.text for fact in facts}
    rows = [("", "score", *labels.values())]
    for seat in seats:
        pointer = ">" if seat == view.turn and not view.is_over else " "
        cells = (texts.get((name, seat), "") for name in labels)
        rows.append((f"{pointer} {_heading(view, seat)}", str(view.scores[seat]), *cells))
    heading, *texts_of_seats = aligned(rows)
    lines = [Text(line, style="dim") for line in _cut(heading, width)]
    for seat, text in zip(seats, texts_of_seats, strict=True):
        own = [pile for pile in view.game.layout.piles if pile.owner == seat]
        if "tricks" in labels:  # which says more than the number of cards won
            own = [pile for pile in own if pile.role != "won"]
        pieces = [
            *map(Text, _cut(text, width)),
            *(s for p in own for s in _summary(view, p, width)),
        ]
        lines += flowed(pieces, width)
        lines += [
            Text("    ") + line
            for line in draw_facts(
                (f for f in facts if f.seat == seat and f.name in long), width - 4
            )
        ]
    return lines


def _heading(view: View, seat: int) -> str:
    marks = {
        "partner": seat != view.seat and seat in view.game.layout.seats.side_of(view.seat),
        "dealer": seat == view.dealer,
        "out": seat not in view.seats_in_play,
    }
    shown = ", ".join(mark for mark, holds in marks.items() if holds)
    return seat_name(view, seat) + (f" ({shown})" if shown else "")


def _cut(line: str, width: int) -> list[str]:
    return [line] if len(line) <= width else textwrap.wrap(line, width - 4, drop_whitespace=False)


def _summary(view: View, pile: Pile, width: int) -> Iterator[Text]:
    cards, label = view[pile], Text(f"{pile.noun} ", style="dim")
    if pile.aside or not cards:
        return
    is_own_hand = pile.private and pile.owner == view.seat
    if is_own_hand or pile.shown == 0 or cards[-1] is HIDDEN:
        yield label + Text(f"{len(cards):<2}")
    elif pile.spread or pile.private:
        shown = view.game.layout.order.sort(view, cards) if pile.private else cards
        first, *rest = map(row, rows_of(shown, width - len(label) - 4))
        yield from (label + first, *rest)
    else:
        yield label + face(cards[-1]) + Text(f" ({len(cards)})" * (len(cards) > 1), style="dim")


def draw_last_trick(view: View, width: int) -> list[Text]:
    if (trick := view.last_trick) is None:
        return []
    plays = (Text(f"{seat_name(view, seat)} ") + face(card.up) for seat, card in trick.plays)
    taken = Text(f"(to {seat_name(view, trick.winner).replace('You', 'you')})", style="dim")
    return flowed([Text("Last trick:"), *plays, taken], width)


def draw_hand(view: View, width: int) -> list[Text]:
    """The seat's private piles, with a mark under each card that can be played."""
    places = {place for move in view.legal_moves() for place in view.gesture(move).cards}
    playable = {view[pile][index] for pile, index in places}
    lines = []
    for pile in view.game.layout.piles:
        if pile.private and pile.owner == view.seat and view[pile]:
            lines.append(Text(f"Your {pile.noun}:"))
            for cards in rows_of(view.game.layout.order.sort(view, view[pile]), width):
                faces = (face(card, dim=bool(playable) and card not in playable) for card in cards)
                lines.append(Text(" ").join(faces))
                if playable & set(cards):
                    marks = " ".join(" ^ " if card in playable else "   " for card in cards)
                    lines.append(Text(marks.rstrip(), style="green"))
    return lines


def draw_sheet(view: View, *, explained: bool = True) -> list[str]:
    """Each hand's points and notes, above the totals."""
    sheet = score_sheet(view)
    rows = [("Hand", *sheet.headings)]
    rows += [(str(n), *map(str, hand.points)) for n, hand in enumerate(sheet.rows, 1)]
    rows.append(("Total", *(str(view.scores[side[0]]) for side in view.game.layout.seats.sides)))
    heading, *hands, total = aligned(rows)
    lines = [heading]
    for line, hand in zip(hands, sheet.rows, strict=True):
        notes = zip(sheet.headings, hand.notes, strict=True)
        lines += [line, *(f"       {side}: {note}" for side, note in notes if note and explained)]
    return [
        *lines,
        total if sheet.target is None else f"{total}   (the game ends at {sheet.target})",
    ]
