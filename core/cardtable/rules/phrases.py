"""Piles in the sentences of the rules page and of refusals."""

from collections.abc import Sequence
from itertools import groupby

from ..model.layout import Layout
from ..model.piles import Pile
from ..words import listed, plural, with_article


def the(layout: Layout, names: str) -> str:
    """Any one of the piles: "a column or the waste", "foundation 2", "one of columns 1 to 4"."""
    phrases = []
    for piles, whole in _by_group(layout, names):
        if whole:
            phrases.append(with_article(piles[0].noun) if piles[1:] else f"the {piles[0].noun}")
        else:
            phrases.append("one of " * (len(piles) > 1) + numbered(layout, piles))
    return listed(phrases or ["no pile"], "or")


def each_of(layout: Layout, names: str, *, empty: bool = False) -> str:
    """All of the piles, in order: "each column and the waste", "each of columns 4 to 1"."""
    phrases = []
    for piles, whole in _by_group(layout, names):
        if whole and len(piles) > 1 and piles[0].index < piles[1].index:
            phrases.append(f"each {'empty ' * empty}{piles[0].noun}")
        elif len(piles) > 1:
            phrases.append(f"each of {numbered(layout, piles)}{' that is empty' * empty}")
        else:
            phrases.append(the(layout, piles[0].name) + ", if that is empty" * empty)
    return listed(phrases or ["no pile"])


def in_turn(layout: Layout, names: str) -> str:
    """Piles that are used up one after another: "the waste, or else the stock"."""
    return ", or else ".join(the(layout, name) for name in names.split())


def numbered(layout: Layout, piles: Sequence[Pile]) -> str:
    """Some piles of one group: "column 2", "columns 1 to 4 and 7"."""
    group = layout.select(piles[0].group)
    spans: list[list[int]] = []
    for number in (group.index(pile) + 1 for pile in piles):
        if spans and abs(number - spans[-1][-1]) == 1:
            spans[-1].append(number)
        else:
            spans.append([number])
    parts = [part for s in spans for part in ([f"{s[0]} to {s[-1]}"] if s[2:] else map(str, s))]
    return f"{plural(piles[0].noun) if piles[1:] else piles[0].noun} {listed(parts)}"


def _by_group(layout: Layout, names: str) -> list[tuple[list[Pile], bool]]:
    """The piles of each group, and whether they are all of it."""
    groups = [list(piles) for _, piles in groupby(layout.select(names), key=lambda p: p.group)]
    return [(piles, len(piles) == len(layout.select(piles[0].group))) for piles in groups]
