"""Slopes: eight open columns, built down in suit.

The first paragraph is the game's summary. The rest goes on its rules page.
"""

from cardtable import ACE, DOWN, REST, SAME_SUIT, UP, About, Declarations, Draw, Goal, Option
from cardtable import Options, Piles, Recycle, Shift, all_empty, hookimpl

cardtable_about = About("Slopes", family="Open")


@hookimpl
def cardtable_options() -> Declarations:
    return [Option("redeals", 1, "times that the waste may be turned over", choices=(0, 1, 2))]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0)),
        Piles("foundation", 4, at=(4, 0)),
        Piles("tableau", 8, at=(0, 1), fan="down", deal=4),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    return [
        Shift("found", "tableau waste", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau waste", to="tableau", onto=DOWN & SAME_SUIT),
        Draw("draw"),
        Recycle("redeal", limit=options.redeals),
        Goal(all_empty("tableau stock waste")),
    ]
