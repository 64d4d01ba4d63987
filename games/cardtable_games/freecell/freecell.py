"""FreeCell: eight open columns and four free cells; nearly every deal can be won.

The rules are those of PySolFC, except that cards never leave the foundations. Deals are numbered as
in Microsoft's FreeCell.
"""

from cardtable import ACE, DOWN, OTHER_COLOUR, SAME_SUIT, UP, About, Deck, Declarations, Goal
from cardtable import Option, Options, Piles, Shift, Supermove, all_empty, hookimpl

cardtable_about = About("FreeCell", family="FreeCell", aliases="Free Cell")


@hookimpl
def cardtable_options() -> Declarations:
    return [Option("cells", 4, "free cells", choices=(2, 4, 6), numbers=range(9))]


@hookimpl
def cardtable_layout(options: Options) -> Declarations:
    return [
        Deck(shuffle="microsoft"),
        Piles("foundation", 4, at=(max(options.cells, 4) + 0.5, 0)),
        Piles("tableau", 8, at=(0.25, 1), fan="down", deal=(7, 7, 7, 7, 6, 6, 6, 6)),
        Piles("cell", options.cells, at=(0, 0), limit=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    onto = DOWN & OTHER_COLOUR
    return [
        Shift("found", "tableau cell", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau cell", to="tableau", onto=onto, runs=True, carry=Supermove()),
        Shift("park", "tableau", to="cell"),
        Goal(all_empty("tableau cell", "every card must be on the foundations")),
    ]
