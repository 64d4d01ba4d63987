"""Pyramid: clear a pyramid by pairing cards that add up to thirteen.

An ace counts 1, a jack 11 and a queen 12. A king goes alone.

The rules are those of PySolFC. Many books ask only for the pyramid to be cleared, or give no
redeal.
"""

from cardtable import KING, REST, UNLIMITED, About, Declarations, Draw, Goal, Match, Option, Options
from cardtable import Piles, Recycle, Shift, all_empty, hookimpl, overlapping, total

cardtable_about = About("Pyramid", family="Discarding")

PLACES = [(3 - row / 2 + n, row / 2) for row in range(7) for n in range(row + 1)]
COVERS = overlapping(PLACES)
TO_CLEAR = {"all": "tableau stock waste", "pyramid": "tableau"}


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("redeals", 2, "redeals", choices=(UNLIMITED, 0, 2), numbers=range(100)),
        Option("clear", "all", "the cards that must go", choices=TO_CLEAR),
    ]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 28, at=PLACES, deal=1, limit=1, covered_by=COVERS, noun="pyramid place"),
        Piles("stock", at=(0, 0), deal=REST, facing="top"),
        Piles("waste", at=(1, 0)),
        Piles("foundation", at=(6, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    return [
        Match("pair", "tableau stock waste", pair=total(13)),
        Shift("found", "tableau stock waste", to="foundation", only=KING),
        Draw("draw"),
        Recycle("redeal", limit=options.redeals),
        Goal(all_empty(TO_CLEAR[options.clear])),
    ]
