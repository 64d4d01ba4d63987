"""How cards look, alone and side by side."""

import os

from attrs import frozen
from rich.text import Text

from cardtable import Card

CARD_WIDTH = 3
_GAP = "  "
_SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))


@frozen
class Faces:
    unicode: bool = True

    @classmethod
    def for_encoding(cls, encoding: str) -> "Faces":
        # Python writes UTF-8 even in the C locale, where a terminal may not be able to show it.
        locale = os.environ.get("LC_ALL") or os.environ.get("LANG")
        return cls(unicode=encoding.lower().startswith("utf") and locale not in ("C", "POSIX"))

    def name(self, card: Card) -> str:
        rank = str(card.up)[0].replace("T", "10")
        return rank + (_SYMBOLS[card.suit] if self.unicode else card.suit)

    def card(self, card: Card, *, dim: bool = False) -> Text:
        if not card.face_up:
            return self.back()
        ink = "color(160)" if card.is_red else "color(16)"
        paper = "color(248)" if dim else "color(255)"
        return Text(self.name(card).rjust(CARD_WIDTH), style=f"{ink} on {paper}")

    def back(self) -> Text:
        return Text(("▒" if self.unicode else "#") * CARD_WIDTH, style="blue")

    def space(self) -> Text:
        return Text("[ ]", style="dim")

    def row(self, cards: "list[Card] | tuple[Card, ...]") -> Text:
        return Text(" ").join(self.card(card) for card in cards)


def flowed(pieces: list[Text], width: int) -> list[Text]:
    """The pieces side by side, going on to a new line rather than splitting one."""
    lines = pieces[:1]
    for piece in pieces[1:]:
        if len(lines[-1]) + len(_GAP) + len(piece) > width:
            lines.append(Text(_GAP))
        lines[-1] += Text(_GAP) + piece
    return lines
