"""Moves of several cards that belong together: `Discard` from piles, and `Lay` from a hand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Self

from attrs import field, frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.cards import Cards
from ..model.combinations import Combination
from ..model.draft import Draft
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from ..model.piles import Pile
from .base import Rule, StandardRule, why_stuck
from .phrases import the
from .spots import check_own_or_single


@lru_cache(maxsize=1 << 16)
def _belong(combination: Combination, cards: Cards) -> bool:
    return combination(cards)


def _as_sizes(size: int | range) -> range:
    sizes = range(size, size + 1) if isinstance(size, int) else size
    if not isinstance(sizes, range) or not sizes or sizes[0] < 2 or sizes.step != 1:
        raise LoadError(f"size takes a number from 2, or a range of them, not {size!r}")
    return sizes


@frozen(field_transformer=validated)
class _Group(StandardRule):
    cards: Combination = field(kw_only=True)
    size: range = field(converter=_as_sizes, kw_only=True)
    """How many cards go together: a number, or a range."""

    @property
    def _so_many(self) -> str:
        return f"{self.size[0]} to {self.size[-1]}" if self.size[1:] else str(self.size[0])

    def _why_not(self, cards: Cards) -> str | None:
        if len(cards) not in self.size:
            return f"{self._so_many} cards go together, not {len(cards)}"
        return None if self.cards(cards) else f"the cards must {self.cards}"


@frozen(field_transformer=validated)
class Discard(_Group):
    """The top cards of several `source` piles go to the pile `to` together: `t1+t2+t5`."""

    source: str = "tableau"
    to: str = field(default="foundation", kw_only=True)
    adjacent: bool = field(default=False, kw_only=True)
    """The piles must follow each other in their line."""

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        layout.select(self.source)
        layout.pile(self.to)
        return self

    def moves(self, board: Board) -> Iterator[Move]:
        free = [pile for pile in board.piles(self.source) if not why_stuck(board, pile)]
        tops = tuple(board.contents[pile.index][-1] for pile in free)
        target = board.pile(self.to)
        for size in range(self.size.start, min(self.size.stop, len(free) + 1)):
            groups: Iterable[tuple[Sequence[Pile], Cards]]
            if self.adjacent:
                groups = (
                    (free[n : n + size], tops[n : n + size]) for n in range(len(free) - size + 1)
                )
            else:
                groups = zip(combinations(free, size), combinations(tops, size), strict=True)
            for piles, cards in groups:
                if _belong(self.cards, cards) and not (self.adjacent and _has_gap(piles)):
                    yield Move.group(self.name, piles, target)

    def apply(self, draft: Draft, move: Move) -> None:
        for pile in move.piles:
            draft.move(pile, self.to)
        self._finish(draft)

    def concerns(self, board: Board, move: Move) -> bool:
        return bool(move.piles) and set(map(board.pile, move.piles)) <= set(
            board.piles(self.source)
        )

    def refusal(self, board: Board, move: Move) -> str | None:
        piles = sorted(map(board.pile, move.piles), key=lambda pile: pile.index)
        if len(set(piles)) < len(piles):
            return "each card must come from another pile"
        if reason := next(filter(None, (why_stuck(board, pile) for pile in piles)), None):
            return reason
        if self.adjacent and _has_gap(piles):
            return "the cards must lie side by side"
        return self._why_not(tuple(board[pile][-1] for pile in piles))

    def describe(self, layout: Layout) -> str:
        cards = f"{self._so_many} free cards{' side by side' * self.adjacent}"
        return (
            f"{cards}, each from {the(layout, self.source)}, may go to {the(layout, self.to)} "
            f"together. They must {self.cards}."
        )


def _has_gap(piles: Sequence[Pile]) -> bool:
    return abs(piles[-1].index - piles[0].index) >= len(piles)


@frozen(field_transformer=validated)
class Lay(_Group):
    """Several cards of the seat's own `source` pile go to `to` together: `7C+7D+7H`."""

    source: str = "hand"
    to: str = field(kw_only=True)

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        check_own_or_single(layout, self.source)
        check_own_or_single(layout, self.to)
        return self

    def moves(self, board: Board) -> Iterator[Move]:
        hand, target = board.own(self.source), board.own(self.to)
        held = sorted(card for card in board[hand] if card.face_up)
        room = len(held) if target.limit is None else target.limit - len(board[target])
        for size in range(self.size.start, min(self.size.stop, room + 1)):
            for cards in dict.fromkeys(combinations(held, size)):
                if _belong(self.cards, cards):
                    yield Move.meld(self.name, hand, target, cards)

    def apply(self, draft: Draft, move: Move) -> None:
        for card in move.cards:
            draft.move_card(card, move.source, move.target)
        self._finish(draft)

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "meld"

    def refusal(self, board: Board, move: Move) -> str | None:
        hand = board.own(self.source)
        for card in move.cards:
            if move.cards.count(card) > board[hand].count(card):
                return f"the {card.name} is not in your {hand.noun}"
        return self._why_not(move.cards)

    def describe(self, layout: Layout) -> str:
        hand, target = layout.select(self.source)[0], layout.select(self.to)[0]
        return (
            f"{self._so_many} cards of the {hand.noun} may go to the {target.noun} together. "
            f"They must {self.cards}."
        )
