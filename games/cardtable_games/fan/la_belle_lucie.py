"""La Belle Lucie: the Fan with no filling of spaces, and two shuffled redeals.

The rules are those of PySolFC. There is no merci, the drawing of one buried card that some books
allow.
"""

from collections.abc import Sequence

from cardtable import NEVER, About, Amend, Card, Cards, Declarations, Option, Options, Redeal
from cardtable import hookimpl

cardtable_about = About("La Belle Lucie", aliases=("Fair Lucy", "Midnight Oil"))
cardtable_extends = "fan"


@hookimpl
def cardtable_options() -> Declarations:
    return [Option("redeals", 2, "shuffled redeals", choices=(0, 2, 3), numbers=range(100))]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    return [
        Amend("build", empty=NEVER),
        Redeal("redeal", arrange=in_threes, shuffle=True, limit=options.redeals),
    ]


def in_threes(fans: Sequence[Cards]) -> list[list[Card]]:
    """They are laid in threes."""
    cards = [card for fan in fans for card in fan]
    return [cards[start : start + 3] for start in range(0, len(cards), 3)]
