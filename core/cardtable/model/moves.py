"""Moves, and the events that a move causes."""

from typing import Literal, NamedTuple

from .cards import Card, Cards
from .piles import Pile
from .variables import Value


class Move(NamedTuple):
    """One choice of a player. `str(move)` is its notation. Make one with the four methods."""

    text: str
    kind: Literal["shift", "pair", "deal", "play"]
    rule: str
    """The name of the rule that allows it."""
    source: str = ""
    target: str = ""
    """Where the cards go; for a pair, the second card's pile."""
    size: int = 1
    """How many cards are lifted from the source."""
    card: Card | None = None
    """The card named by a move from a hand."""

    @classmethod
    def shift(cls, rule: str, source: Pile | str, target: Pile | str, size: int = 1) -> "Move":
        """The top cards of one pile go to another: `t1-t3`, `t1-t3x4`."""
        text = f"{source}-{target}" + (f"x{size}" if size > 1 else "")
        return cls(text, "shift", rule, str(source), str(target), size)

    @classmethod
    def pair(cls, rule: str, first: Pile | str, second: Pile | str) -> "Move":
        """The top cards of two piles are removed together: `t3+t7`."""
        return cls(f"{first}+{second}", "pair", rule, str(first), str(second))

    @classmethod
    def deal(cls, rule: str, source: Pile | str = "") -> "Move":
        """The stock is used, or the cards are dealt again: `deal`."""
        return cls("deal", "deal", rule, str(source))

    @classmethod
    def play(cls, rule: str, source: Pile | str, target: Pile | str, card: Card) -> "Move":
        """A card is chosen from a hand: `QS`."""
        return cls(str(card), "play", rule, str(source), str(target), 1, card)

    def answers(self, tried: "Move") -> bool:
        """Whether this is the move that a player tried, who may have left out its size."""
        if self.kind != tried.kind:
            return False
        if self.kind == "pair":
            return {self.source, self.target} == {tried.source, tried.target}
        if self.kind == "shift":
            ends = self.source == tried.source and self.target == tried.target
            return ends and tried.size in (0, self.size)
        return self.text == tried.text

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"


class Event(NamedTuple):
    """One thing that happened on the table.

    - "move": `cards`, as they land, went to `target` from place `start` of `source`.
    - "turn": the top card of `target` turned over, and is now `cards[0]`.
    - "lay": `target` was laid out afresh with `cards`.
    - "set": the variable `target` became `value`.
    - "say": the game announced `value`.
    """

    kind: Literal["move", "turn", "lay", "set", "say"]
    rule: str
    source: str = ""
    target: str = ""
    cards: Cards = ()
    start: int = 0
    value: Value = ""
