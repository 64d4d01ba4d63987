"""Aces Up: discard the lower card of a suit until only the aces are left.

Aces are high.

The rules are those of PySolFC. Many books want spaces filled before a deal, and let the aces end in
any columns.
"""

from cardtable import MOVED, NEVER, REST, SAME_SUIT, About, Declarations, Draw, Goal, Piles, Shift
from cardtable import each_holds, higher, hookimpl, relates, top_of

cardtable_about = About("Aces Up", family="Discarding", aliases=("Aces High", "Drivel"))


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("tableau", 4, at=(1.25, 0), fan="down", deal=1),
        Piles("foundation", at=(5.5, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    beaten = relates(top_of("tableau"), SAME_SUIT & higher(ace_high=True), MOVED)
    reason = "a higher card of its suit must be on top of another column"
    return [
        Shift("found", "tableau", to="foundation", when=beaten.worded(reason)),
        Shift("build", "tableau", to="tableau", onto=NEVER),
        Draw("draw", to="tableau"),
        Goal(
            each_holds("foundation", 48, "48 cards must be discarded"),
            each_holds("tableau", 1, "each column must hold one ace"),
        ),
    ]
