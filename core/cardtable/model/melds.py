"""The melds of a rummy game, and the arrangement of a hand that leaves the least deadwood."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import ClassVar

from attrs import frozen

from ..errors import LoadError
from .cards import Card, Cards
from .combinations import ONE_RANK, ONE_SUIT, consecutive
from .fields import validated

Arrangement = tuple[tuple[Cards, ...], Cards]
"""The melds, and the cards left over."""

_MELD = ONE_RANK | ONE_SUIT & consecutive()


@frozen(field_transformer=validated)
class Melds:
    """A meld is `least` or more cards of one rank, or in sequence in one suit with the ace low.

    A game that declares this has its hands displayed in melds, with their deadwood.
    """

    name: ClassVar[str] = "meld-rules"
    least: int = 3
    courts: int = 10
    """What a jack, queen or king counts. Other cards count their pips."""

    def __attrs_post_init__(self) -> None:
        if self.least < 2:
            raise LoadError(f"Melds: least is a number from 2, not {self.least}")

    def value(self, card: Card) -> int:
        return self.courts if card.rank > 10 else card.rank

    def is_meld(self, cards: Cards) -> bool:
        return len(cards) >= self.least and _MELD(cards)

    def arrange(self, cards: Iterable[Card]) -> Arrangement:
        """The melds that leave the least deadwood, and the cards left over."""
        hand = sorted(cards)
        held = set(hand)
        ranks = [card.rank for card in hand]
        # Cards that can be in no meld are set apart first, so that more hands hit the cache.
        useful: list[Card] = []
        loose: list[Card] = []
        for card in hand:
            may_meld = card + 1 in held or card - 1 in held or ranks.count(card.rank) >= self.least
            (useful if may_meld else loose).append(card)
        _, melds, rest = _best(self, tuple(useful))
        return melds, tuple(sorted((*rest, *loose)))

    def deadwood(self, cards: Iterable[Card]) -> int:
        """What the cards left over by the best melds count."""
        return sum(map(self.value, self.arrange(cards)[1]))

    def lay_off(self, cards: Iterable[Card], melds: Iterable[Cards]) -> Cards:
        """The cards to add to another player's melds, so as to leave the least deadwood."""
        hand = sorted(cards)
        choices: set[Cards] = {()}
        for meld in melds:
            found = [(laid, meld) for laid in choices]
            for laid, longer in found:  # this visits the entries that it adds
                for card in _without(hand, laid):
                    if self.is_meld(extended := (*longer, card)):
                        found.append((tuple(sorted((*laid, card))), extended))
            choices = {laid for laid, _ in found}
        return min(sorted(choices), key=lambda laid: self.deadwood(_without(hand, laid)))


def _without(hand: Iterable[Card], cards: Cards) -> Cards:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


@lru_cache(maxsize=1 << 16)
def _best(rules: Melds, hand: Cards) -> tuple[int, tuple[Cards, ...], Cards]:
    """The least deadwood of a sorted hand, with its melds and leftovers."""
    if len(hand) < rules.least:
        return sum(map(rules.value, hand)), (), hand
    count, melds, rest = _best(rules, hand[1:])
    best = count + rules.value(hand[0]), melds, (hand[0], *rest)
    for meld in _melds_with_first(hand, rules.least):
        count, melds, rest = _best(rules, _without(hand, meld))
        if count <= best[0]:
            best = count, (meld, *melds), rest
    return best


def _melds_with_first(hand: Cards, least: int) -> Iterator[Cards]:
    first, run = hand[0], [hand[0]]
    for card in hand[1:]:
        if card == run[-1] + 1 and card.suit == first.suit:
            run.append(card)
            if len(run) >= least:
                yield tuple(run)
    alike = [card for card in hand[1:] if card.rank == first.rank]
    for size in range(least - 1, len(alike) + 1):
        yield from ((first, *others) for others in combinations(alike, size))
