"""Judging a hand in a game that declares `Melds`."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import combinations

from cardtable import Card, Cards, Deck, Melds

from ..weights import MeldingWeights


def expected_deadwood(
    melds: Melds, deck: Deck, hand: Cards, live: Collection[Card], weights: MeldingWeights
) -> float:
    """The deadwood, less for each way that one of the `live` cards could be drawn to meld it."""
    loose = melds.arrange(hand)[1]
    completing, outs = _completing(melds, deck), {card: set[Card]() for card in loose}
    for pair in combinations(loose, 2):
        if cards := completing.get(pair):
            wanted = [card for card in cards if card in live]
            outs[pair[0]].update(wanted)
            outs[pair[1]].update(wanted)
    return sum(
        (melds.value(c) + weights.unmatched) * weights.per_out ** len(outs[c]) for c in loose
    )


def uses(melds: Melds, deck: Deck, card: Card, chances: Mapping[Card, float]) -> float:
    """In how many melds a seat could expect to use the card, given its chance of holding others."""
    pairs = _pairs_for(melds, deck).get(card, ())
    return sum(chances.get(one, 0) * chances.get(other, 0) for one, other in pairs)


@lru_cache(maxsize=8)
def _completing(melds: Melds, deck: Deck) -> dict[Cards, list[Card]]:
    """For each sorted pair, the cards that make a meld of three with it."""
    cards, three = sorted(set(deck.cards)), Melds(3, melds.courts)
    near = ((a, b) for a, b in combinations(cards, 2) if a.rank == b.rank or b - a <= 2)
    return {
        (a, b): [
            c for c in cards if c not in (a, b) and _is_near(a, c) and three.is_meld((a, b, c))
        ]
        for a, b in near
    }


def _is_near(one: Card, other: Card) -> bool:
    return one.rank == other.rank or abs(one - other) <= 2


@lru_cache(maxsize=8)
def _pairs_for(melds: Melds, deck: Deck) -> dict[Card, list[Cards]]:
    pairs = _completing(melds, deck).items()
    return {card: [pair for pair, cards in pairs if card in cards] for card in set(deck.cards)}
