"""Valentine: sort the suits into four columns, which go back under the stock at every other deal.

The rules are those of PySolFC.
"""

from cardtable import DOWN, NEVER, REST, SAME_SUIT, About, Deal, Declarations, Draw, Goal, Piles
from cardtable import Refill, Shift, all_empty, deal_cards, each_holds, gather, hookimpl, in_runs
from cardtable import none_empty, worded

cardtable_about = About("Valentine", family="Sorting")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(0, 1), deal=1),
        Piles("tableau", 4, at=(1.5, 0), fan="down", deal=1),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    onto = DOWN & SAME_SUIT
    again = worded(
        "the columns go under the stock, from left to right and each from its bottom card up. "
        "They are then refilled, and a card is turned to the waste",
        gather("tableau"),
        deal_cards("tableau", source="waste"),
        deal_cards("tableau", spaces_only=True),
        deal_cards("waste"),
    )
    turned = (none_empty("waste") | all_empty("stock")).worded(
        "the waste must have a card, or the stock be empty"
    )
    suits = each_holds("tableau", 13) & in_runs("tableau", onto, 13)
    return [
        Shift("build", "tableau waste", to="tableau", onto=onto, empty=NEVER, runs=True),
        Refill("refill", "waste stock"),
        Draw("draw", spaces_only=True),
        Deal("redeal", again, when=turned),
        Goal(suits.worded("each column must be a whole suit from king to ace")),
    ]
