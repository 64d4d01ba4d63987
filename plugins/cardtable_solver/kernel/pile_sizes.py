"""Picks out the conditions that only bound the sizes of piles, which the kernel tests quickly."""

from collections.abc import Iterable
from typing import Any

import cardtable.introspection as declared
from cardtable import Need

from .model import MOST_CARDS, Sizes
from .vocabulary import Vocabulary, is_modelled


def split_sizes(needs: Iterable[Need], words: Vocabulary) -> tuple[Sizes, list[Need]]:
    """The bounds that the conditions put on each pile's size, and the other conditions."""
    bounds: dict[int, tuple[int, int]] = {}
    others, needs = [], list(needs)
    for need in needs:
        test = need.test
        if is_modelled(test) and isinstance(test, declared.AllOf):
            needs += test.needs
        elif is_modelled(test) and _bounds_each_pile(test, words):
            assert isinstance(test, declared.PileSizes | declared.CardCount)
            for pile in words.piles(test.piles):
                least, most = bounds.get(pile, (0, MOST_CARDS))
                most = most if test.most is None else min(most, test.most)
                least = min(max(least, test.least), MOST_CARDS + 1)
                bounds[pile] = (least, most) if most >= 0 else (1, 0)
        else:
            others.append(need)
    return tuple((pile, *bound) for pile, bound in sorted(bounds.items())), others


def _bounds_each_pile(test: Any, words: Vocabulary) -> bool:
    if isinstance(test, declared.CardCount) and not test.reads_move:
        return test.least == test.most == 0 or len(words.piles(test.piles)) == 1
    return isinstance(test, declared.PileSizes)


def with_the_rest_empty(goal: Sizes, piles: int, cards: int) -> Sizes:
    """A goal that places every card also empties the piles that it does not fill."""
    if sum(least for _, least, _ in goal) != cards:
        return goal
    filled = {bounds[0]: bounds for bounds in goal if bounds[1]}
    return tuple(filled.get(pile, (pile, 0, 0)) for pile in range(piles))
