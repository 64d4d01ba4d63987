"""Draws a game of several seats from one player's chair."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from cardtable import Card, Event, Pile, View

from .faces import CARD_WIDTH, Faces, flowed

_SUIT_ORDER = "CDSH"  # colours alternate


def in_hand_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (_SUIT_ORDER.find(card.suit), (card.rank - 2) % 13))


def seat_name(view: View, seat: int) -> str:
    name = view.game.layout.seats.name_of(seat)
    return f"{name} (you)" if seat == view.seat else name


def draw_seats(view: View, faces: Faces, width: int) -> list[Text]:
    """A line for each seat, with its score and what lies before it."""
    seats = range(view.game.seats)
    names = [seat_name(view, seat) for seat in seats]
    indent = max(map(len, names))
    lines = [Text(f"  {'':{indent}}  score", style="dim")]
    for seat in seats:
        pointer = ">" if seat == view.turn and not view.is_over else " "
        line = Text(f"{pointer} {names[seat]:{indent}}  {view.scores[seat]:5}")
        summaries = [
            _summary(view, pile, faces)
            for pile in view.game.layout.piles
            if pile.owner == seat and not pile.aside and (view[pile] or pile.limit == 1)
        ]
        lines += flowed([line, *summaries], width)
    if last := list(_last_trick(view, faces)):
        lines += [Text(), *flowed([Text("Last trick:"), *last], width)]
    return lines


def _summary(view: View, pile: Pile, faces: Faces) -> Text:
    cards, label = view[pile], Text(f"{pile.noun} ", style="dim")
    if pile.private or pile.shown == 0:
        return label + Text(f"{len(cards):<2}")
    return label + (faces.row(cards if pile.spread else cards[-1:]) if cards else faces.space())


def _last_trick(view: View, faces: Faces) -> Iterator[Text]:
    """The cards last swept from the seats' one-card piles."""

    def is_sweep(event: Event) -> bool:
        if event.kind != "move":
            return False
        source = view.pile(event.source)
        return source.owner is not None and source.limit == 1 and not source.private

    for event in [event for event in view.events if is_sweep(event)][-view.game.seats :]:
        owner = view.game.layout.seats.name_of(view.pile(event.source).owner or 0)
        yield Text(f"{owner} ") + faces.card(event.cards[0].up)


def draw_hand(view: View, faces: Faces, width: int) -> list[Text]:
    """The seat's private piles, with a mark under each card that can be played."""
    playable = {move.card for move in view.legal_moves()}
    per_line = max(1, width // (CARD_WIDTH + 1))
    lines = []
    for pile in view.game.layout.piles:
        if pile.private and pile.owner == view.seat and view[pile]:
            cards = in_hand_order(view[pile])
            lines += [Text(), Text(f"Your {pile.noun}:")]
            for row in (cards[n : n + per_line] for n in range(0, len(cards), per_line)):
                lines.append(Text(" ").join(faces.card(c, dim=c not in playable) for c in row))
                if playable & set(row):
                    marks = " ".join(" ^ " if card in playable else "   " for card in row)
                    lines.append(Text(marks.rstrip(), style="green"))
    return lines
