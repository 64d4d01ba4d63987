"""How a single card looks."""

from attrs import frozen
from rich.text import Text

from cardtable import Card

CARD_WIDTH = 3
_SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))


@frozen
class Faces:
    unicode: bool = True

    @classmethod
    def for_encoding(cls, encoding: str) -> "Faces":
        return cls(unicode=encoding.lower().startswith("utf"))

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
