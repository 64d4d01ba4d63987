"""Common ways to score a hand. Any function from the board to each side's points will also do."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import cast

from attrs import field, frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.cards import FACES, Card, Cards
from ..model.fields import validated
from ..model.layout import Layout
from ..model.relations import ANY, Kind, Relation
from ..model.variables import Fact
from ..words import counted, listed, sentence
from .tricks import tricks_taken

Scores = Iterable[int | tuple[int, str]]
"""For each side or each seat: its points, or its points and a few words that explain them."""


class Scorer(ABC):
    """Scores the cards in each seat's pile of `won`. Unlike a function, tools can inspect it."""

    __slots__ = ()
    won: str

    @abstractmethod
    def __call__(self, board: Board) -> Scores: ...

    @abstractmethod
    def describe(self, layout: Layout) -> str: ...

    def check(self, layout: Layout) -> None:
        if any(pile.owner is None for pile in layout.select(self.won)):
            raise LoadError(f"each seat needs its own pile of {self.won!r}: add owned=True")

    def facts(self, board: Board) -> Iterable[Fact]:
        return ()


_EVERY_CARD = Kind("each card", lambda card: True)


def _by_kind(values: Mapping[Kind, int] | Mapping[Kind | Relation, int]) -> Mapping[Kind, int]:
    """Let `ANY` stand for every card. The validator refuses whatever else is wrong."""
    if not isinstance(values, Mapping):
        return values
    return {cast(Kind, _EVERY_CARD if kind is ANY else kind): n for kind, n in values.items()}


def _tabulated(values: Mapping[Kind, int]) -> Counter[Card]:
    """What each card is worth, either way up."""
    worth = {card: sum(n for kind, n in values.items() if kind(card)) for card in FACES}
    return Counter(worth | {card.down: points for card, points in worth.items()})


def _in_words(values: Mapping[Kind, int]) -> str:
    return listed(f"{kind} scores {points}" for kind, points in values.items())


@frozen(field_transformer=validated, eq=False)
class CardPoints(Scorer):
    """Each side scores for the cards in its `won` piles."""

    values: Mapping[Kind, int] = field(converter=_by_kind)
    moon: bool = field(default=False, kw_only=True)
    """A side that takes all of those points scores none, and the others score them instead."""
    bonuses: Mapping[Kind, int] = field(factory=dict, converter=_by_kind, kw_only=True)
    """Further points, which play no part in the moon."""
    won: str = field(default="won", kw_only=True)

    @cached_property
    def _tables(self) -> tuple[Counter[Card], Counter[Card]]:
        return _tabulated(self.values), _tabulated(self.bonuses)

    def _value(self, cards: Cards) -> int:
        return sum(map(self._tables[0].__getitem__, cards))

    def _bonus(self, cards: Cards) -> int:
        return sum(map(self._tables[1].__getitem__, cards)) if self.bonuses else 0

    def __call__(self, board: Board) -> Scores:
        taken = [self._taken(board, side) for side in board.game.layout.seats.sides]
        points = [self._value(cards) for cards in taken]
        every = self._value(board.game.layout.deck.cards)
        shot = self.moon and every in points
        return [
            (
                (every - own if shot else own) + self._bonus(cards),
                "shot the moon" if shot and own == every else "",
            )
            for own, cards in zip(points, taken, strict=True)
        ]

    def describe(self, layout: Layout) -> str:
        pile = layout.select(self.won)[0]
        where = "that a player has won" if pile.role == "won" else f"in a player's {pile.noun}"
        texts = [f"among the cards {where}, {_in_words(self.values)}"]
        if self.moon:
            every = self._value(layout.deck.cards)
            texts.append(
                f"whoever takes all {every} shoots the moon, and scores 0 to the others' {every}"
            )
        if self.bonuses:
            texts.append(f"besides, {_in_words(self.bonuses)}")
        return " ".join(map(sentence, texts))

    def facts(self, board: Board) -> Iterable[Fact]:
        for pile in board.piles(self.won):
            if not pile.private and all(card.face_up for card in board[pile]):
                points = self._value(board[pile]) + self._bonus(board[pile])
                yield Fact("points", "This hand", str(points), pile.owner)

    def _taken(self, board: Board, seats: Iterable[int]) -> Cards:
        return tuple(card for seat in seats for card in board[board.own(self.won, seat)])


@frozen(field_transformer=validated)
class TricksOver(Scorer):
    """Each side scores 1 for each trick beyond the `book`."""

    book: int = 0
    won: str = field(default="won", kw_only=True)

    def __call__(self, board: Board) -> Scores:
        for side in board.game.layout.seats.sides:
            tricks = sum(tricks_taken(board, seat, won=self.won) for seat in side)
            yield max(tricks - self.book, 0), f"took {counted(tricks, 'trick')}"

    def describe(self, layout: Layout) -> str:
        return f"A side scores 1 for each trick{f' over {self.book}' * bool(self.book)}."
