"""Amazons: a short pack, in which each column feeds the foundation above it.

The rules are those of PySolFC.
"""

from cardtable import ACE, MOVED, QUEEN, About, Amend, Deal, Deck, Declarations, all_empty, card_is
from cardtable import deal_cards, gather, holding, hookimpl, in_line, only_if, sequence, worded

cardtable_about = About("Amazons")
cardtable_extends = "auld-lang-syne"

RANKS = (1, 7, 8, 9, 10, 11, 12)


@hookimpl
def cardtable_layout() -> Declarations:
    return [Deck(ranks=RANKS), Amend("foundation", start=())]


@hookimpl
def cardtable_rules() -> Declarations:
    own = (in_line() | card_is(MOVED, ACE | QUEEN)).worded(
        "only an ace or a queen may go to a foundation that is not above its own column"
    )
    row = worded(
        "a card goes from the stock to each column whose foundation is unfinished",
        [only_if(holding(f"f{n}", most=6), deal_cards(f"t{n}")) for n in (1, 2, 3, 4)],
    )
    again = worded(
        "the columns become the stock, from right to left and each from its bottom card up",
        gather("t4..t1"),
    )
    return [
        Amend("found", onto=sequence(*RANKS), empty=ACE, when=own),
        Deal("draw", row),
        Deal("redeal", [again, worded("a row is then dealt", row)], when=all_empty("stock")),
    ]
