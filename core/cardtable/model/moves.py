"""Moves, and the events that a move causes."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from .cards import Card, Cards
from .piles import Pile
from .variables import Value


class Move(NamedTuple):
    """One choice of a player. `str(move)` is its notation.

    The class methods make the built-in kinds. A rule may make its own, with any `text` and `kind`.
    """

    text: str
    kind: str
    rule: str
    """The name of the rule that allows it."""
    source: str = ""
    target: str = ""
    """Where the cards go; for a pair, the second card's pile."""
    size: int = 1
    """How many cards move."""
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
    def group(cls, rule: str, piles: Iterable[Pile | str], target: Pile | str = "") -> "Move":
        """The top cards of several piles go to another together: `t1+t2+t5`."""
        names = list(map(str, piles))
        return cls("+".join(names), "group", rule, names[0], str(target), len(names))

    @classmethod
    def deal(cls, rule: str, source: Pile | str = "") -> "Move":
        """The stock is used, or the cards are dealt again: `deal`."""
        return cls("deal", "deal", rule, str(source))

    @classmethod
    def play(
        cls, rule: str, source: Pile | str, target: Pile | str, card: Card, how: str = ""
    ) -> "Move":
        """A card is chosen from a hand: `QS`. `how` tells its several plays apart: `QS high`."""
        return cls(f"{card} {how}".strip(), "play", rule, str(source), str(target), 1, card)

    @classmethod
    def meld(cls, rule: str, source: Pile | str, target: Pile | str, cards: Cards) -> "Move":
        """Several cards are chosen from a hand together: `7C+7D+7H`."""
        return cls("+".join(map(str, cards)), "meld", rule, str(source), str(target), len(cards))

    @classmethod
    def tap(cls, rule: str, text: str, source: Pile | str, target: Pile | str = "") -> "Move":
        """Something is done to one pile's top card, seen or not: `flip t3`, `take`."""
        return cls(text, "tap", rule, str(source), str(target))

    @classmethod
    def choice(cls, rule: str, word: str, value: int | str = "") -> "Move":
        """A choice in words: `knock`, `bid 3`."""
        return cls(f"{word} {value}".strip(), "choice", rule)

    @property
    def piles(self) -> tuple[str, ...]:
        """The piles whose top cards a pair or a group removes."""
        return tuple(self.text.split("+")) if self.kind in ("pair", "group") else ()

    @property
    def cards(self) -> Cards:
        """The cards that the move names."""
        if self.kind == "meld":
            return tuple(map(Card, self.text.split("+")))
        return () if self.card is None else (self.card,)

    @property
    def value(self) -> int | str:
        """What follows the first word: 3 in `bid 3`, and "S" in `trumps S`."""
        rest = self.text.partition(" ")[2]
        return int(rest) if rest.removeprefix("-").isdecimal() else rest

    def answers(self, tried: "Move") -> bool:
        """Whether this is the move that a player tried, who may have left out its size or `how`."""
        if self.kind in ("pair", "group", "meld"):
            return sorted(self.text.split("+")) == sorted(tried.text.split("+"))
        if self.kind != tried.kind:
            return False
        if self.kind == "shift":
            ends = self.source == tried.source and self.target == tried.target
            return ends and tried.size in (0, self.size)
        return self.text.lower() == tried.text.lower() or tried.text == str(self.card)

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
    - "trick": seat `start` won a trick, in which the seats `value` played `cards` in that order.
    - "hand": a hand ended with the scores at `value`. `source` has a line of notes for each seat.
    """

    kind: Literal["move", "turn", "lay", "set", "say", "trick", "hand"]
    rule: str
    source: str = ""
    target: str = ""
    cards: Cards = ()
    start: int = 0
    value: Value = ""
