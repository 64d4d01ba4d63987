"""How cards look, alone and side by side."""

import os
from collections.abc import Iterable, Sequence

from rich.text import Text

from cardtable import Card

CARD_WIDTH = 3
_GAP = "  "
_ASCII = str.maketrans("♣♦♥♠▒→", "CDHS#>")


def shows_unicode(encoding: str) -> bool:
    # Python writes UTF-8 even in the C locale, where a terminal may not be able to show it.
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG")
    return encoding.lower().startswith("utf") and locale not in ("C", "POSIX")


def in_ascii(text: Text) -> Text:
    """The same text and styles, with letters for suits."""
    plain = text.copy()
    plain.plain = text.plain.translate(_ASCII)
    return plain


def face(card: Card, *, dim: bool = False) -> Text:
    if not card.face_up:
        return back()
    ink = "color(91)" if card.is_joker else "color(160)" if card.is_red else "color(16)"
    paper = "color(248)" if dim else "color(255)"
    name = str(card) if card.is_joker else card.symbol
    return Text(name.rjust(CARD_WIDTH), style=f"{ink} on {paper}")


def back() -> Text:
    return Text("▒" * CARD_WIDTH, style="blue")


def space(mark: str = " ") -> Text:
    return Text(f"[{mark}]", style="dim")


def row(cards: Iterable[Card]) -> Text:
    return Text(" ").join(map(face, cards))


def rows_of(cards: Sequence[Card], width: int) -> list[Sequence[Card]]:
    per_line = max(1, width // (CARD_WIDTH + 1))
    return [cards[start : start + per_line] for start in range(0, len(cards), per_line)]


def flowed(pieces: list[Text], width: int) -> list[Text]:
    """The pieces side by side, going on to a new line rather than splitting one."""
    lines = pieces[:1]
    for piece in pieces[1:]:
        if len(lines[-1]) + len(_GAP) + len(piece) > width:
            lines.append(Text(_GAP))
        lines[-1] += Text(_GAP) + piece
    return lines
