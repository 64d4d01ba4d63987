"""King's Audience: the court cards enter the chamber in pairs, and the rest follow the jacks.

The rules are those of PySolFC.
"""

from cardtable import ACE, DOWN, JACK, KING, MOVED, NEVER, QUEEN, REST, SAME_SUIT, About
from cardtable import Declarations, Draw, Goal, Match, Piles, Refill, Shift, all_empty, card_is
from cardtable import hookimpl, stacked, suit

cardtable_about = About("King's Audience", family="Foundations", aliases="Queen's Audience")

ANTECHAMBER = [(x, y) for y in range(6) for x in range(6) if (x in (0, 5)) != (y in (0, 5))]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(2, 4), deal=REST, facing="down"),
        Piles("waste", at=(3, 4), deal=1),
        Piles("foundation", 8, at=(1, 2), across=4),
        Piles("tableau", 16, at=ANTECHAMBER, deal=1, limit=1, noun="place"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    partner = (SAME_SUIT & (stacked(QUEEN, on=KING) | stacked(JACK, on=ACE))).worded(
        "a king and the other his queen, or an ace and the other its jack"
    )
    couples = [ranks & suit(letter) for ranks in (KING | QUEEN, ACE | JACK) for letter in "CSHD"]
    words = (
        "From the places or the waste, a king and queen of one suit go together to the upper row "
        "of foundations, and an ace and jack of one suit to the lower, with the jack on top."
    )
    free = "tableau waste"
    pairs = [
        Match(
            f"pair-{n}",
            free,
            pair=partner,
            to=f"f{n}",
            ordered=True,
            when=card_is(MOVED, kind),
            wording=words if n == 1 else "",
        )
        for n, kind in enumerate(couples, 1)
    ]
    return [
        *pairs,
        Shift("found", free, to="f5..f8", onto=DOWN & SAME_SUIT, empty=NEVER),
        Refill("refill", "waste"),
        Refill("refill-2", "stock", to="waste"),
        Draw("draw"),
        Goal(all_empty("tableau stock waste")),
    ]
