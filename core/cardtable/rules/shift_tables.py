"""Lists a `Shift`'s moves quickly, from its tests tabulated as bit masks."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..board import Board
from ..cards import FACE_DOWN, Card, Cards, Deck
from ..layout import Layout
from ..moves import Move
from ..piles import Pile
from ..relations import ANY, Kind, Relation

if TYPE_CHECKING:
    from .shift import Shift


class ShiftMasks(NamedTuple):
    """Sets of cards, with bit `int(card)` for each. The tuples are indexed by the card beneath."""

    onto: tuple[int, ...]
    empty: int
    runs: tuple[int, ...]


def base_of(rule: "Shift", board: Board) -> int | None:
    return int(board.var(rule.base)) if isinstance(rule.base, str) else rule.base


@lru_cache(maxsize=256)
def as_seen(deck: Deck, base: int | None) -> dict[Card, Card]:
    """Each card of the deck, and what a rule that counts from `base` takes it for."""
    ranks = deck.ranks
    turn = ranks.index(base) if base in ranks else 0
    return {card: Card.of(ranks[ranks.index(card.rank) - turn], card.suit) for card in deck.cards}


def admits(kind: Kind | Relation | None, card: Card) -> bool:
    return kind(card) if isinstance(kind, Kind) else kind == ANY


@lru_cache(maxsize=256)
def tabulate(relation: Relation, deck: Deck, base: int | None = None) -> tuple[int, ...]:
    """For each card, the set of cards that stand in the relation to it. None, if face down."""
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
        self._lifts = [(pile, rule._lifts_runs(pile)) for pile in self.sources]
        self._masks: dict[int | None, ShiftMasks] = {}
        self._moves: dict[tuple[Pile, Pile, int], Move] = {}
        self._guarded = any(
            pile.covered_by or pile.owner is not None for pile in self.sources + self.targets
        )
        self._simple = not self._guarded and rule.size in (None, 1)

    def masks(self, board: Board) -> ShiftMasks:
        base = base_of(self._rule, board)
        if base not in self._masks:
            rule, seen = self._rule, as_seen(self._deck, base)
            only = sum(1 << card for card in seen if admits(rule.only, seen[card]))
            self._masks[base] = ShiftMasks(
                tuple(mask & only for mask in tabulate(rule._onto, self._deck, base)),
                sum(1 << card for card in seen if admits(rule.empty, seen[card])) & only,
                tabulate(rule.run_relation, self._deck, base),
            )
        return self._masks[base]

    def capacity(self, board: Board, target: Pile) -> int:
        contents = board.contents
        cells = [contents[pile.index] for pile in self._cells].count(())
        spaces = [contents[pile.index] for pile in self._spaces if pile is not target].count(())
        return (cells + 1) << spaces

    def moves(self, board: Board) -> list[Move]:
        contents = board.contents
        onto, empty, runs = self.masks(board)
        wanted, wants = 0, []
        for target in self.targets:
            cards = contents[target.index]
            if target.limit is None or len(cards) < target.limit:
                wants.append((target, mask := onto[cards[-1]] if cards else empty))
                wanted |= mask
        found: list[Move] = []
        for source, lifts_runs in self._lifts if wanted else ():
            cards = contents[source.index]
            if not cards:
                continue
            for size in self._sizes(cards, runs) if lifts_runs else (1,):
                if wanted >> (card := cards[-size]) & 1:
                    simple = size == 1 and self._simple
                    for target, mask in wants:
                        fits = mask >> card & 1 and target is not source
                        if fits and (simple or self._allows(board, source, target, size)):
                            found.append(self._move(source, target, size))
        return found

    def _sizes(self, cards: Cards, runs: tuple[int, ...]) -> range | tuple[int, ...]:
        longest, held = 1, len(cards)
        while longest < held and runs[cards[-longest - 1]] >> cards[-longest] & 1:
            longest += 1
        match self._rule.lift:
            case "any":
                return range(1, longest + 1)
            case "longest":
                return (longest,)
            case "whole":
                return (held,) if longest == held else ()
        return (1, held) if longest == held > 1 else (1,)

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

    def _move(self, source: Pile, target: Pile, size: int) -> Move:
        key = source, target, size
        if key not in self._moves:
            self._moves[key] = Move.shift(self._rule.name, source, target, size)
        return self._moves[key]
