"""German Patience: build eight columns of thirteen, upward from any rank and in any suit.

The rules are those of PySolFC.
"""

from cardtable import REST, About, Deck, Declarations, Draw, Goal, Piles, Shift, each_holds
from cardtable import hookimpl, step

cardtable_about = About("German Patience", family="Sorting")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0), deal=1),
        Piles("tableau", 8, at=(0, 1), fan="down", deal=1, limit=13),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Shift("build", "tableau waste", to="tableau", onto=step(1, wrap=True)),
        Draw("draw"),
        Goal(each_holds("tableau", 13, "every column must hold 13 cards")),
    ]
