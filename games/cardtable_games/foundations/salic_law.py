"""Salic Law: each king starts a column, and the queens look on while the aces are built to jacks.

The rules are those of PySolFC. In books the queens are usually put aside as they turn up.
"""

from functools import reduce
from operator import and_

from cardtable import ACE, KING, NEVER, QUEEN, REST, TARGET, UP, About, Deal, Deck, Declarations
from cardtable import Goal, Piles, Shift, bound, deal_cards, each_holds, holding, hookimpl, leaving
from cardtable import only_if, worded

cardtable_about = About("Salic Law", family="Foundations")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(0, 2), deal=REST, facing="down"),
        Piles("foundation", 16, at=(1.25, 0), across=8, start=[QUEEN] * 8),
        Piles("tableau", 8, at=(1.25, 2), fan="down", start=[KING]),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    started = {n: holding(f"t{n}", least=1) for n in range(1, 9)}
    # No king goes home, so a foundation that is bound to one stays shut.
    gates = reduce(and_, (started[n] | bound(f"f{8 + n}", [KING]) for n in range(2, 9)))
    opened = gates.worded("a foundation is not used until the column below it has its king")
    bare = holding(TARGET, 1).worded("the column that takes it must hold only its king")
    stays = leaving().worded("the king at the head of a column never moves")
    last = {n: started[n] & ~started[n + 1] for n in range(1, 8)} | {8: started[8]}
    one = [only_if(is_last, deal_cards(f"t{n}")) for n, is_last in last.items()]
    return [
        Shift("found", "tableau", to="f9..f16", onto=UP, empty=ACE, when=opened),
        Shift(
            "build",
            "tableau",
            to="tableau",
            empty=NEVER,
            when=[stays, bare],
            wording="A column with only its king takes the top card of another. No king moves.",
        ),
        Deal("draw", worded("one card goes from the stock to the last column started", one)),
        Shift(
            "next-column",
            "tableau",
            to="tableau",
            onto=NEVER,
            only=KING,
            when=stays,
            auto=True,
            wording="A king that is dealt starts the next column.",
        ),
        Goal(each_holds("f9..f16", 11, "all eight aces must be built up to jacks")),
    ]
