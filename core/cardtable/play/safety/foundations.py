"""Foundations in which each card has one place, and whether that place is waiting for it.

A set of cards is an integer with bit `int(card)` for each, as in a `Shift`'s masks.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_

from attrs import frozen

from ...model.cards import Card, Deck
from ...model.piles import Pile
from ...model.relations import Kind
from ...rules.card_conditions import FirstCards
from ...rules.conditions import Need
from ...rules.shift import Shift
from ..position import Position
from .transfers import PileSet, require


def card_set(cards: Iterable[int]) -> int:
    return union(1 << card for card in cards)


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def members(cards: int) -> list[int]:
    return [card for card in range(cards.bit_length()) if cards >> card & 1]


def binds_piles(need: Need) -> bool:
    return type(need.test) is FirstCards


@frozen
class FoundationSet:
    """Foundations that the rules do not tell apart."""

    piles: tuple[Pile, ...]
    onto: tuple[int, ...]
    empty: int
    levels: tuple[int, ...]
    """The cards that may lie at each height."""
    senders: PileSet
    """The piles from which a card that fits may always come."""


class Foundations:
    """The foundations as they stand in a position. Raises `Unproven` if a card has two places."""

    def __init__(self, position: Position, founding: Sequence[Shift]) -> None:
        self._position = position
        home = position.game.layout.with_role("foundation")
        self._out = Counter(position.game.layout.deck.cards)
        self._out.subtract(card for pile in home for card in position[pile])
        alike: dict[object, list[Pile]] = {}
        for pile in home:
            rules = [rule for rule in founding if pile in position.piles(rule.to or "")]
            key = [(rule.name, self._starters(rule, pile)) for rule in rules], pile.limit
            alike.setdefault(repr(key), []).append(pile)
        self._groups = [self._group(piles, founding) for piles in alike.values()]
        levels = [level for group in self._groups for level in group.levels]
        require(sum(level.bit_count() for level in levels) == union(levels).bit_count())
        self.height = max(len(group.levels) for group in self._groups)

    @property
    def cards_out(self) -> int:
        """The cards of which a copy is not home."""
        return card_set(card for card, copies in self._out.items() if copies)

    def is_ready(self, card: int) -> bool:
        """Whether a place is open now for every card that competes with this one for a place."""
        if not (group := self._group_of(card)):
            return False
        wanted = next(each for each in (group.empty, *group.onto, 1 << card) if each >> card & 1)
        places = sum(self._wants(group, pile) == wanted for pile in group.piles)
        return places >= sum(copies for rival, copies in self._out.items() if wanted >> rival & 1)

    def beneath(self, card: int) -> int:
        """The cards on which this one may lie at home."""
        group = self._group_of(card)
        for lower, level in zip(group.levels, group.levels[1:], strict=False) if group else ():
            if group and level >> card & 1:
                return card_set(each for each in members(lower) if group.onto[each] >> card & 1)
        return 0

    def senders(self, card: int) -> PileSet:
        group = self._group_of(card)
        return group.senders if group else frozenset()

    def _group_of(self, card: int) -> FoundationSet | None:
        return next((group for group in self._groups if union(group.levels) >> card & 1), None)

    def _wants(self, group: FoundationSet, pile: Pile) -> int:
        cards = self._position[pile]
        if len(cards) >= len(group.levels):
            return 0
        return group.onto[cards[-1]] if cards else group.empty

    def _starters(self, rule: Shift, pile: Pile) -> int:
        cards = rule.masks(self._position).empty
        for test in (need.test for need in rule.when if isinstance(need.test, FirstCards)):
            if (kind := test.kind_for(self._position, pile.name)) is not None:
                cards &= _of_kind(kind, self._position.game.layout.deck)
        return cards

    def _group(self, piles: list[Pile], founding: Sequence[Shift]) -> FoundationSet:
        position = self._position
        rules = [rule for rule in founding if piles[0] in position.piles(rule.to or "")]
        tests = {r.name: (r.masks(position).onto, self._starters(r, piles[0])) for r in rules}
        tables = {table for table, _ in tests.values() if any(table)}
        starters = {cards for _, cards in tests.values() if cards}
        require(len(tables) <= 1 and len(starters) <= 1)
        onto, empty = next(iter(tables), _NOTHING), union(starters)
        bottoms = card_set(position[pile][0] for pile in piles if position[pile])
        one_pack = len(self._out) == len(position.game.layout.deck.cards)
        levels = _levels(onto, empty, bottoms, piles[0].limit, one_pack)
        for cards in (position[pile] for pile in piles):
            require(len(cards) <= len(levels) and all(map(_is_in, cards, levels)))
        senders = frozenset(
            pile
            for rule in rules
            if tests[rule.name] == (onto, empty) and all(map(binds_piles, rule.when))
            for pile in position.piles(rule.source)
        )
        return FoundationSet(
            tuple(piles), _only_onto(onto, union(levels[:-1])), empty, levels, senders
        )


_NOTHING = (0,) * 256


def _is_in(card: Card | int, cards: int) -> bool:
    return bool(cards >> card & 1)


@lru_cache(maxsize=256)
def _of_kind(kind: Kind, deck: Deck) -> int:
    return card_set(card for card in deck.cards if kind(card))


@lru_cache(maxsize=256)
def _only_onto(onto: tuple[int, ...], hosts: int) -> tuple[int, ...]:
    return tuple(cards * _is_in(card, hosts) for card, cards in enumerate(onto))


@lru_cache(maxsize=256)
def _levels(
    onto: tuple[int, ...], empty: int, bottoms: int, limit: int | None, one_pack: bool
) -> tuple[int, ...]:
    levels, choices = [empty | bottoms], {empty}
    while len(levels) != limit and (above := {onto[card] for card in members(levels[-1])} - {0}):
        if union(above) & union(levels):
            # The ranks wrap round. That is harmless only if each pile comes back to its own start.
            require(
                one_pack
                and all(_comes_round(onto, card, len(levels)) for card in members(levels[0]))
            )
            break
        levels.append(union(above))
        choices |= above
    # Two places want the same cards or have none in common, so no card can take another's place.
    require(sum(cards.bit_count() for cards in choices) == union(choices).bit_count())
    return tuple(levels)


def _comes_round(onto: tuple[int, ...], start: int, steps: int) -> bool:
    """Whether so many forced steps from the card lead back to it."""
    card = start
    for _ in range(steps):
        if onto[card].bit_count() != 1:
            return False
        card = onto[card].bit_length() - 1
    return card == start
