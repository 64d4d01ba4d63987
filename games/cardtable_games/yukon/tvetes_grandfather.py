"""Tvete's Grandfather: Russian Solitaire, longest in the middle, with two shuffled redeals.

The rules are those of PySolFC.
"""

from collections.abc import Sequence

from cardtable import About, Amend, Card, Cards, Declarations, Redeal, hookimpl

cardtable_about = About("Tvete's Grandfather")
cardtable_extends = "russian-solitaire"

HIDDEN_CARDS = (0, 2, 4, 6, 5, 3, 1)
OPEN_CARDS = (1, 5, 5, 5, 5, 5, 5)


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=(1, 7, 9, 11, 10, 8, 6), buried=HIDDEN_CARDS)]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Redeal("redeal", arrange=as_first_dealt, shuffle=True, limit=2)]


def as_first_dealt(columns: Sequence[Cards]) -> list[list[Card]]:
    """They are laid in rows, in the pattern of the first deal as far as they go, face-down cards
    first.
    """
    pack = [card for column in columns for card in column]
    laid: list[list[Card]] = [[] for _ in columns]
    for sizes in (HIDDEN_CARDS, OPEN_CARDS):
        for row in range(max(sizes)):
            for column, size in zip(laid, sizes, strict=True):
                if pack and row < size:
                    column.append(pack.pop().up if sizes is OPEN_CARDS else pack.pop().down)
    return laid
