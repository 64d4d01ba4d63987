"""Sultan: surround the king of hearts with his eight queens.

The Sultan, in the middle, takes no cards. The piles around him are built up to queens.

The rules are those of PySolFC. Books usually give the Sultan four places on each side, not three.
"""

from cardtable import NEVER, REST, SAME_SUIT, About, Deck, Declarations, Draw, Goal, Piles, Recycle
from cardtable import Shift, all_empty, hookimpl, step

cardtable_about = About(
    "Sultan", family="Foundations", aliases=("Sultan of Turkey", "Emperor of Germany")
)

COURT = [(1.5, 0), (3.5, 0), (1.5, 1), (3.5, 1), (2.5, 1), (2.5, 2), (1.5, 2), (3.5, 2), (2.5, 0)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(2, 3.25), deal=REST, facing="down"),
        Piles("waste", at=(3, 3.25), deal=1),
        Piles("foundation", 9, at=COURT, start="KC KC KS KS KH KH KD KD AH"),
        Piles("tableau", 6, at=(0, 0), across=2, spacing=(5, 1), deal=1, limit=1, noun="place"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    onto = step(1, wrap=True) & SAME_SUIT
    return [
        Shift("found", "tableau waste", to="f1..f4 f6..f9", onto=onto, empty=NEVER),
        Shift("build", "tableau waste", to="tableau", onto=NEVER),
        Draw("draw"),
        Recycle("redeal", limit=2),
        Goal(all_empty("tableau stock waste")),
    ]
