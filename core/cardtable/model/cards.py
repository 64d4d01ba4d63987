"""Cards, and the deck that a game is played with."""

from collections.abc import Iterable
from functools import cache
from typing import ClassVar, Literal

from attrs import field, frozen

from ..errors import LoadError, NotationError, quoted
from .fields import validated

RANKS = "A23456789TJQK"
SUITS = "CDHS"
RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
FACE_DOWN = 64
_JOKER = 14
MOST_CARDS = 416

_SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


class Card(int):
    """A card and its facing: `Card("7C")`, or `Card("<7C>")` face down. A joker is `XX`.

    As a number it is 16 * suit + rank, plus 64 when face down, so it can index a table.
    """

    rank: int
    """1 for an ace, up to 13 for a king. A joker's is 0."""
    suit: str
    """One of C, D, H and S. A joker's is empty."""
    is_red: bool
    is_joker: bool
    face_up: bool
    up: "Card"
    """The same card, face up."""
    down: "Card"
    """The same card, face down."""
    _text: str

    def __new__(cls, text: str) -> "Card":
        if (card := cls.parse(text)) is None:
            raise NotationError(f"{quoted(text)} is not a card; write a rank and a suit, as in 7C")
        return card

    @staticmethod
    def parse(text: str) -> "Card | None":
        """The card that the text names, or None if it names none."""
        return _BY_TEXT.get(str(text).strip().upper().translate(_SYMBOLS).replace("10", "T"))

    @staticmethod
    def of(rank: int, suit: str) -> "Card":
        """The face-up card of that rank and suit."""
        if rank not in range(1, 14):
            raise NotationError(f"a rank runs from 1 to 13, not {rank!r}")
        return Card(RANKS[rank - 1] + suit)

    @property
    def name(self) -> str:
        """The card in words: "seven of clubs"."""
        if self is HIDDEN:
            return "hidden card"
        if self.is_joker:
            return "joker"
        return f"{RANK_NAMES[self.rank - 1]} of {SUIT_NAMES[self.suit]}"

    @property
    def symbol(self) -> str:
        """The card as it is printed: "7♣", "10♦"."""
        if not self.suit:
            return self.name
        return RANKS[self.rank - 1].replace("T", "10") + _SUIT_SYMBOLS[self.suit]

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Card({self._text!r})"

    def __format__(self, spec: str) -> str:
        return format(self._text, spec)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[object, ...]:
        return _card_numbered, (int(self),)


Cards = tuple[Card, ...]


def _make_both_sides(number: int, rank: int, suit: str, text: str) -> tuple[Card, Card]:
    up, down = int.__new__(Card, number), int.__new__(Card, number | FACE_DOWN)
    shared = {"rank": rank, "suit": suit, "is_red": suit in ("D", "H"), "up": up, "down": down}
    shared["is_joker"] = number == _JOKER
    vars(up).update(shared, face_up=True, _text=text)
    vars(down).update(shared, face_up=False, _text=f"<{text}>")
    return up, down


def _card_numbered(number: int) -> Card:
    return _BY_NUMBER[number]


_BY_TEXT = {
    str(card): card
    for place, suit in enumerate(SUITS)
    for rank, letter in enumerate(RANKS, 1)
    for card in _make_both_sides(16 * place + rank, rank, suit, letter + suit)
} | {str(card): card for card in _make_both_sides(_JOKER, 0, "", "XX")}

HIDDEN = _make_both_sides(0, 0, "", "??")[1]
"""What a view shows in place of a card that the seat cannot see."""
vars(HIDDEN)["up"] = HIDDEN

_BY_NUMBER = {int(card): card for card in (*_BY_TEXT.values(), HIDDEN)}
FACES: Cards = tuple(card for card in _BY_TEXT.values() if card.face_up)


def a_rank(rank: int) -> str:
    """The rank with its article: "an ace", "a king"."""
    return f"{'an' if rank in (1, 8) else 'a'} {RANK_NAMES[rank - 1]}"


def _ascending(ranks: Iterable[int]) -> tuple[int, ...]:
    if not isinstance(ranks, Iterable):
        raise LoadError(f"Deck: ranks takes a list of numbers from 1 to 13, not {ranks!r}")
    return tuple(sorted(set(ranks)))


@frozen(field_transformer=validated, cache_hash=True)
class Deck:
    """The cards of a game. A game that declares none has one ordinary pack."""

    name: ClassVar[str] = "deck"
    packs: int = 1
    suits: str = SUITS
    ranks: tuple[int, ...] = field(default=tuple(range(1, 14)), converter=_ascending)
    shuffle: Literal["standard", "microsoft"] = "standard"
    jokers: int = field(default=0, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if not self.suits or not set(self.suits) <= set(SUITS):
            raise LoadError(f"a deck's suits are letters from {SUITS}, not {self.suits!r}")
        if not self.ranks or not set(self.ranks) <= set(range(1, 14)):
            raise LoadError(f"a deck's ranks run from 1 to 13, not {self.ranks}")
        if self.jokers < 0:
            raise LoadError(f"a deck's jokers are a number from 0, not {self.jokers}")
        if not 0 < self.packs * len(self.suits) * len(self.ranks) <= MOST_CARDS - self.jokers:
            raise LoadError(f"a deck holds from 1 to {MOST_CARDS} cards")

    @property
    def cards(self) -> Cards:
        """Every card, face up, in the order from which shuffles start."""
        return _pack(self.ranks, self.suits) * self.packs + (Card("XX"),) * self.jokers


@cache
def _pack(ranks: tuple[int, ...], suits: str) -> Cards:
    return tuple(Card.of(rank, suit) for rank in ranks for suit in suits)
