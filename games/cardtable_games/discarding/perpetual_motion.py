"""Perpetual Motion: deal four piles again and again, and discard each rank as it comes together.

The rules are those of PySolFC. In books, cards of one rank usually move only to the left.
"""

from cardtable import NEVER, REST, SAME_RANK, About, Deal, Declarations, Draw, Goal, Piles, Shift
from cardtable import all_empty, deal_cards, gather, hookimpl, worded

cardtable_about = About("Perpetual Motion", family="Discarding", aliases=("Narcotic", "First Law"))


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("foundation", at=(5.5, 0), noun="discard pile"),
        Piles("tableau", 4, at=(1.25, 0), fan="down", deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    again = worded(
        "the columns become the stock, from left to right and each from its bottom card up, "
        "and a card is dealt to each",
        gather("tableau"),
        deal_cards("tableau"),
    )
    return [
        Shift("found", "tableau", to="foundation", runs=SAME_RANK, size=4),
        Shift("build", "tableau", to="tableau", onto=SAME_RANK, empty=NEVER, runs=True),
        Draw("draw", to="tableau"),
        Deal("redeal", again, when=all_empty("stock")),
        Goal(all_empty("tableau stock")),
    ]
