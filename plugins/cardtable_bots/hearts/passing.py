"""Which passes are worth trying out."""

from functools import cache
from itertools import combinations

from .habits import losers
from .masks import (
    BIT,
    CATCHERS,
    HEARTS,
    HEIGHT,
    JACK_AND_ABOVE,
    PACK,
    QUEEN,
    SPADES,
    SUITS,
    below,
    each,
)
from .model import Rules

_SHORTLIST = 8
_MOST_FEARED = sorted(
    BIT.values(),
    key=lambda card: (
        card == QUEEN,
        card > QUEEN,
        card & HEARTS and HEIGHT[card] > 5,
        HEIGHT[card],
    ),
    reverse=True,
)


def safe_passes(rules: Rules, held: int, passable: int, size: int) -> dict[int, float]:
    """The passes that leave the safest hands, each with the points that its hand looks to cost."""
    if rules.jack_of_diamonds:
        held &= ~JACK_AND_ABOVE  # they take the jack, so nothing is gained by passing them
    risks = {
        cards: sum(_risk(held & ~cards & suit) for suit in SUITS)
        for cards in map(sum, combinations(each(passable), size))
    }
    return {cards: risks[cards] for cards in sorted(risks, key=risks.__getitem__)[:_SHORTLIST]}


def moon_pass(held: int, passable: int, size: int) -> int:
    """The lowest cards whose passing leaves the fewest losers."""

    def weakness(cards: tuple[int, ...]) -> tuple[int, int]:
        kept = held ^ sum(cards)
        return losers(kept, PACK ^ kept), sum(HEIGHT[card] for card in cards)

    return sum(min(combinations(each(passable), size), key=weakness))


def usual_pass(held: int, size: int) -> int:
    """What an opponent is taken to pass: the queen, the spades above her, and high cards."""
    return sum([card for card in _MOST_FEARED if card & held][:size])


@cache
def _risk(cards: int) -> float:
    """The points that a holding in one suit looks to cost, by weights fitted like the habits'."""
    length = cards.bit_count()
    if cards & SPADES:
        guards = (cards & below(QUEEN)).bit_count()
        if cards & QUEEN:
            return 7.3 * 0.68 ** (length - 1) - 0.25 * length
        return 4.6 * 0.75**guards * (cards & CATCHERS).bit_count() - 0.25 * length
    # Each lower card of the suit puts off the trick that a high one must win.
    exposure = sum(
        max(0, HEIGHT[card] - 1.6 - 1.9 * guards) * 0.8**guards
        for guards, card in enumerate(each(cards))
    )
    return 0.48 * exposure if cards & HEARTS else 0.3 * exposure + 0.25 * length
