"""Penguin: seven cells, runs in suit, and a base rank set by the first card.

The rules are those of PySolFC, except that cards never leave the foundations.
"""

from cardtable import KING, SAME_SUIT, About, Amend, Card, Cards, Declarations, base_rank, hookimpl
from cardtable import step

cardtable_about = About("Penguin")
cardtable_extends = "freecell"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("cells", fixed=7)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(1.5, 0), start=kin_of_first_card),
        Amend("cell", at=(0, 1)),
        Amend("tableau", count=7, at=(0, 2), deal=7),
        base_rank(),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", base="base"),
        Amend("build", onto=step(-1, wrap=True) & SAME_SUIT, empty=KING, base="base", carry=None),
    ]


def kin_of_first_card(pack: Cards) -> list[Card]:
    """The first card lies at the bottom of t1, and the other three of its rank start at home."""
    return [card for card in pack[1:] if card.rank == pack[0].rank]
