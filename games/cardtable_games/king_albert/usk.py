"""Usk: Somerset with runs, spaces for kings, and one redeal.

The rules are those that PySolFC plays. Its rules page speaks of a shuffle, but there is none.
"""

from collections.abc import Sequence

from cardtable import KING, About, Amend, Card, Cards, Declarations, Redeal, hookimpl

cardtable_about = About("Usk")
cardtable_extends = "somerset"


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("build", empty=KING, runs=True),
        Redeal("redeal", arrange=in_shortening_rows, limit=1),
    ]


def in_shortening_rows(columns: Sequence[Cards]) -> list[list[Card]]:
    """They are taken from the last column to the first, each from the bottom up, and laid in
    rows, each row starting one column further right.
    """
    cards = [card for column in reversed(columns) for card in column]
    places = [place for row in range(len(columns)) for place in range(row, len(columns))]
    laid: list[list[Card]] = [[] for _ in columns]
    for card, place in zip(cards, places, strict=False):
        laid[place].append(card)
    return laid
