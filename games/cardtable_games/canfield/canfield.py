"""Canfield: four columns, a reserve of thirteen, and a base rank set by the deal.

The rules are those of PySolFC, except that the first cards are not turned for you. Many books fill
late spaces from the waste alone, or let part of a column move.
"""

from cardtable import ACE, NEVER, OTHER_COLOUR, REST, SAME_SUIT, UNLIMITED, UP, About, Declarations
from cardtable import Draw, Goal, Option, Options, Piles, Recycle, Shift, all_empty, base_rank
from cardtable import hookimpl, step

cardtable_about = About("Canfield", family="Canfield", aliases=("Demon", "Fascination"))


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("draw", 3, "cards turned at a time", choices=(1, 3)),
        Option("redeals", UNLIMITED, "redeals", choices=(UNLIMITED, 0, 2), numbers=range(100)),
    ]


@hookimpl
def cardtable_layout(options: Options) -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0), fan="right", shown=options.draw),
        Piles("foundation", 4, at=(3, 0), deal=(1, 0, 0, 0)),
        Piles("reserve", at=(1, 1), deal=13, facing="top"),
        Piles("tableau", 4, at=(3, 1), fan="down", deal=1),
        base_rank(),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    free, onto = "tableau reserve waste", step(-1, wrap=True) & OTHER_COLOUR
    return [
        Shift("found", free, to="foundation", onto=UP & SAME_SUIT, empty=ACE, base="base"),
        Shift("build", free, to="tableau", onto=onto, runs=True, lift="top-or-whole"),
        Shift("refill", "reserve", to="tableau", onto=NEVER, auto=True),
        Draw("draw", size=options.draw),
        Recycle("redeal", limit=options.redeals),
        Goal(all_empty("tableau reserve stock waste")),
    ]
