"""La Nivernaise: two flanks of four cells guard a line of six piles, dealt four cards at a time.

The rules are those of PySolFC.
"""

from cardtable import ACE, DOWN, KING, NEVER, REST, SAME_SUIT, UP, About, Deal, Deck, Declarations
from cardtable import Draw, Goal, Piles, Refill, Shift, all_empty, bound, deal_cards, gather
from cardtable import hookimpl, worded

cardtable_about = About("La Nivernaise", family="Foundations", aliases="Napoleon's Flank")


@hookimpl
def cardtable_layout() -> Declarations:
    flanks = [(x, y) for x in (0, 7.5) for y in range(4)]
    return [
        Deck(packs=2),
        Piles("stock", at=(1.25, 0), deal=REST, facing="down"),
        Piles("foundation", 8, at=(2.75, 0), across=4),
        Piles("cell", 8, at=flanks, start=[ACE | KING], deal=(0, *[1] * 7), limit=1),
        Piles("tableau", 6, at=(1.25, 2), fan="down", deal=4),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    suits = bound("foundation", "CSHD" * 2).worded(
        "from the left, the foundations are for clubs, spades, hearts and diamonds"
    )
    again = worded(
        "the columns become the stock, from left to right and each from its bottom card up, "
        "and are dealt again",
        gather("tableau"),
        deal_cards("tableau", 4),
    )
    return [
        Shift("found", "tableau cell", to="f1..f4", onto=UP & SAME_SUIT, empty=ACE, when=suits),
        Shift(
            "found-2", "tableau cell", like="found", to="f5..f8", onto=DOWN & SAME_SUIT, empty=KING
        ),
        Shift("park", "tableau", to="cell", onto=NEVER),
        Shift("take-back", "foundation", like="park"),
        Refill("refill", "stock", size=4),
        Draw("draw", to="tableau", size=4),
        Deal("redeal", again, limit=2, when=all_empty("stock")),
        Goal(all_empty("tableau cell stock")),
    ]
