"""Four Kingdoms: build up in suit, and bring each suit home in order of precedence.

Each suit has a row of six foundations, for its ace, ten, king, queen, jack, and nine down to two.
The reserve at the end of the row opens while the king and queen are home.

The rules are those of PySolFC.
"""

from cardtable import ACE, DOWN, MOVED, NEVER, REST, SAME_SUIT, TARGET, UP, About, Declarations
from cardtable import Draw, Goal, Piles, Shift, all_empty, bound, card_in, card_is, exactly
from cardtable import hookimpl, rank, relates, stacked, top_of

cardtable_about = About("Four Kingdoms", family="Klondike")

HOME = {
    n: relates(MOVED, SAME_SUIT & stacked(on=rank(n)), card_in("foundation")) for n in range(10, 14)
}
PRECEDENCE = [
    (card_is(MOVED, rank(10, 13)) | HOME[13]).worded("only the ten may go home before its king"),
    (card_is(MOVED, rank(10, 12, 13)) | HOME[12]).worded(
        "the jack, nine and ace wait for the queen"
    ),
    (card_is(MOVED, rank(10, 11, 12, 13)) | HOME[11]).worded("the nine and ace wait for the jack"),
    (card_is(MOVED, ~ACE) | HOME[10]).worded("the ace waits for the ten too"),
]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(0, 1), deal=1),
        Piles("foundation", 24, at=(1.25, 0), across=6),
        Piles("reserve", 4, at=[(7.5, row) for row in range(4)], limit=1),
        Piles("tableau", 7, at=(1.25, 4), fan="down", deal=4, buried=3),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    free, up = "tableau reserve waste", UP & SAME_SUIT
    own = bound("foundation", [exactly(r + s) for s in "CSHD" for r in "ATKQJ9"]).worded(
        "the rows are for clubs, spades, hearts and diamonds, "
        "and their piles start with the ace, ten, king, queen, jack and nine"
    )
    down = (DOWN & SAME_SUIT & stacked(rank(*range(2, 9)))).worded(
        "of the same suit and one rank lower, on a pile that began with a nine"
    )
    guest = [
        bound("reserve", "CSHD").worded("a reserve takes only the suit of its row"),
        (HOME[13] & HOME[12]).worded("that suit's king and queen must be home"),
    ]
    no_ace = (~card_is(top_of(TARGET), ACE)).worded("nothing may be built on an ace")
    return [
        Shift(
            "found",
            free,
            to="foundation",
            onto=down,
            empty=rank(1, *range(9, 14)),
            when=[own, *PRECEDENCE],
        ),
        Shift("build", free, to="tableau", onto=up, runs=True, when=no_ace),
        Shift("park", "tableau waste", to="reserve", onto=NEVER, only=~ACE, when=guest),
        Shift(
            "take-back",
            "foundation",
            like="build",
            wording="A card may come back from home to a column or a reserve in the same way.",
        ),
        Shift("take-back-2", "foundation", like="park", wording=""),
        Draw("draw"),
        Goal(all_empty("tableau reserve stock waste")),
    ]
