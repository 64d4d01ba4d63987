"""Cruel: twelve piles of four, gathered and dealt again without a shuffle.

The rules are those of PySolFC. Some books gather each pile from the bottom up, which gives other
piles.
"""

from collections.abc import Sequence
from itertools import islice

from cardtable import NEVER, About, Amend, Card, Cards, Declarations, Redeal, hookimpl

cardtable_about = About("Cruel")
cardtable_extends = "fan"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(1, 0), start="AC AD AH AS"),
        Amend("tableau", count=12, across=6, deal=4),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=NEVER), Redeal("redeal", arrange=in_fours)]


def in_fours(piles: Sequence[Cards]) -> list[list[Card]]:
    """They are taken pile by pile, from the top down, and cut into fours, first card on top.

    Aces that have come back can make too many cards for that, and the first piles then get five.
    """
    cards = [card for pile in piles for card in reversed(pile)]
    extra, pack = len(cards) - 4 * len(piles), iter(cards)
    return [list(islice(pack, 5 if n < extra else 4))[::-1] for n in range(len(piles))]
