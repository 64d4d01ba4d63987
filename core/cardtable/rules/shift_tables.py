"""Lists a `Shift`'s moves quickly, from its tests tabulated as bit masks."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from ..model.board import Board
from ..model.cards import FACE_DOWN, MOST_CARDS, Card, Cards, Deck
from ..model.layout import Layout
from ..model.moves import Move
from ..model.piles import Pile
from ..model.relations import ANY, Kind, Relation

if TYPE_CHECKING:
    from .shift import Shift


class ShiftMasks(NamedTuple):
    """Sets of cards, with bit `int(card)` for each. The tuples are indexed by the card beneath."""

    onto: tuple[int, ...]
    empty: int
    runs: tuple[int, ...]


_Lifts = tuple[int, Sequence[tuple[int, int]]]
"""The set of cards in a pile's top run, and each size that may be lifted, with its bit."""
_Tabulated = tuple[ShiftMasks, Callable[[Cards], _Lifts]]
_TOP_ALONE = tuple((1 << card, ((1, 1 << card),)) for card in range(2 * FACE_DOWN))


def base_of(rule: "Shift", board: Board) -> int | None:
    return int(board.var(rule.base)) if isinstance(rule.base, str) else rule.base


@lru_cache(maxsize=256)
def as_seen(deck: Deck, base: int | None) -> dict[Card, Card]:
    """Maps each card to the one that it counts as when `base` is treated as the ace."""
    ranks = deck.ranks
    turn = ranks.index(base) if base in ranks else 0
    return {
        card: card if card.is_joker else Card.of(ranks[ranks.index(card.rank) - turn], card.suit)
        for card in deck.cards
    }


def admits(kind: Kind | Relation | None, card: Card) -> bool:
    return kind(card) if isinstance(kind, Kind) else kind == ANY


@lru_cache(maxsize=256)
def tabulate(relation: Relation, deck: Deck, base: int | None = None) -> tuple[int, ...]:
    """For each card, the set of cards that may go on it. A face-down card's set is empty."""
    seen = as_seen(deck, base)
    masks = [0] * (2 * FACE_DOWN)
    for beneath in seen:
        masks[beneath] = sum(1 << card for card in seen if relation(seen[card], seen[beneath]))
    return tuple(masks)


class ShiftTables:
    def __init__(self, rule: "Shift", layout: Layout) -> None:
        self._rule = rule
        self._deck = layout.deck
        self.sources = layout.select(rule.source)
        self.targets = layout.select(rule.to or "")
        self._cells = layout.select(rule.carry.cells) if rule.carry else ()
        self._spaces = layout.select(rule.carry.spaces) if rule.carry and rule.empty == ANY else ()
        self._sources = [(pile, pile.index, rule._lifts_runs(pile)) for pile in self.sources]
        self._targets = [(pile, pile.index, pile.limit) for pile in self.targets]
        self._source_named = {entry[0].name: entry for entry in self._sources}
        self._target_named = {entry[0].name: entry for entry in self._targets}
        self._by_base: dict[int | None, _Tabulated] = {}
        self._fixed: _Tabulated | None = None
        self._move = cache(partial(Move.shift, rule.name))
        self._guarded = any(
            pile.covered_by or pile.owner is not None for pile in self.sources + self.targets
        )
        self._unchecked = self._longest_unchecked()

    def _longest_unchecked(self) -> int:
        """The most cards that can move with no test but that of the masks."""
        if self._guarded or self._rule.size not in (None, 1):
            return 0
        limited = any(pile.limit is not None for pile in self.targets)
        return 1 if limited or self._rule.carry or self._rule.size else MOST_CARDS

    def masks(self, board: Board) -> ShiftMasks:
        return self._for_base(board)[0]

    def _for_base(self, board: Board) -> _Tabulated:
        base = base_of(self._rule, board)
        if base not in self._by_base:
            rule, seen = self._rule, as_seen(self._deck, base)
            only = sum(1 << card for card in seen if admits(rule.only, seen[card]))
            masks = ShiftMasks(
                tuple(mask & only for mask in tabulate(rule._onto, self._deck, base)),
                sum(1 << card for card in seen if admits(rule.empty, seen[card])) & only,
                tabulate(rule.run_relation, self._deck, base),
            )
            # A move changes few piles, so most runs need not be worked out again.
            self._by_base[base] = masks, lru_cache(1024)(partial(self._lifts, masks.runs))
            if not isinstance(rule.base, str):
                self._fixed = self._by_base[base]
        return self._by_base[base]

    def capacity(self, board: Board, target: Pile) -> int:
        contents = board.contents
        cells = [contents[pile.index] for pile in self._cells].count(())
        spaces = [contents[pile.index] for pile in self._spaces if pile is not target].count(())
        return (cells + 1) << spaces

    def moves(self, board: Board, like: Move | None = None) -> list[Move]:
        """All the rule's moves, or only those between the two piles of `like`."""
        sources, targets = self._sources, self._targets
        if like is not None:
            if like.source not in self._source_named or like.target not in self._target_named:
                return []
            sources, targets = [self._source_named[like.source]], [self._target_named[like.target]]
        contents = board.contents
        masks, lifts = self._fixed or self._for_base(board)
        onto, empty = masks.onto, masks.empty
        wanted, wants = 0, []
        for target, index, limit in targets:
            cards = contents[index]
            mask = onto[cards[-1]] if cards else empty
            if mask and (limit is None or len(cards) < limit):
                wants.append((target, mask))
                wanted |= mask
        found = []
        for source, index, lifts_runs in sources:
            if not (cards := contents[index]):
                continue
            liftable, runs = lifts(cards) if lifts_runs else _TOP_ALONE[cards[-1]]
            if not wanted & liftable:
                continue
            for size, bit in runs:
                for target, mask in wants:
                    if not mask & bit or target is source:
                        continue
                    if size <= self._unchecked or self._allows(board, source, target, size):
                        found.append(self._move(source, target, size))
        return found

    def _lifts(self, linked: tuple[int, ...], cards: Cards) -> _Lifts:
        card, held = cards[-1], len(cards)
        runs = [(1, liftable := 1 << card)]
        for size in range(2, held + 1):
            if not linked[beneath := cards[-size]] >> card & 1:
                break
            runs.append((size, bit := 1 << beneath))
            card, liftable = beneath, liftable | bit
        if (lift := self._rule.lift) == "any":
            return liftable, runs
        sizes = {"longest": (len(runs),), "whole": (held,)}.get(lift or "", (1, held))
        return liftable, [run for run in runs if run[0] in sizes]

    def _allows(self, board: Board, source: Pile, target: Pile, size: int) -> bool:
        rule = self._rule
        if rule.size not in (None, size):
            return False
        if target.limit is not None and len(board.contents[target.index]) + size > target.limit:
            return False
        if size > 1 and rule.carry and size > self.capacity(board, target):
            return False
        return not self._guarded or not (
            board.is_covered(source)
            or board.is_covered(target)
            or source.owner not in (None, board.turn)
            or (target.private and target.owner != board.turn)
        )
