"""Crescent: an arch of sixteen piles, around four foundations that rise and four that fall.

The rules are those of PySolFC. Many books deal all but the top card of each pile face down.
"""

from collections.abc import Sequence

from cardtable import ACE, DOWN, KING, NEVER, SAME_SUIT, UP, About, Cards, Deck, Declarations, Goal
from cardtable import Piles, Redeal, Shift, all_empty, bound, hookimpl, neighbour

cardtable_about = About("Crescent", family="Fan", aliases="La Demi-Lune")

HORN = [(1, 4.5), (0, 4.5), (1.25, 2.25), (0.25, 2.25)]
ARCH = [*HORN, *((x, 0) for x in range(1, 9)), *((9 - x, y) for x, y in reversed(HORN))]
ACES_AND_KINGS = "AC AS AH AD KC KS KH KD"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("foundation", 8, at=(3, 3.25), across=4, spacing=(1, 1.25), start=ACES_AND_KINGS),
        Piles("tableau", 16, at=ARCH, fan="down", deal=6),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    suits = bound("foundation", "CSHD" * 2).worded(
        "in each row, the foundations are for clubs, spades, hearts and diamonds in that order"
    )
    up, down = UP & SAME_SUIT, DOWN & SAME_SUIT
    turn = "Three times in a game, a redeal moves the bottom card of every column to its top."
    return [
        Shift("found", "tableau f5..f8", to="f1..f4", onto=up, empty=ACE, when=suits),
        Shift("found-2", "tableau f1..f4", to="f5..f8", onto=down, empty=KING, when=suits),
        Shift("build", "tableau", to="tableau", onto=neighbour(wrap=True) & SAME_SUIT, empty=NEVER),
        Shift("take-back", "foundation", like="build"),
        Redeal("redeal", arrange=bottom_to_top, limit=3, wording=turn),
        Goal(all_empty("tableau")),
    ]


def bottom_to_top(piles: Sequence[Cards]) -> list[Cards]:
    return [cards[1:] + cards[:1] for cards in piles]
