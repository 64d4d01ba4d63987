"""Terrace: choose the base rank from four cards, and work off a terrace that goes only home.

The first move sends one of the four cards home. The stock then fills the columns and the waste.

The rules are those of PySolFC.
"""

from cardtable import OTHER_COLOUR, REST, About, Deck, Declarations, Draw, Goal, Piles, Refill
from cardtable import Shift, all_empty, holding, hookimpl, same_base, step

cardtable_about = About("Terrace", family="Canfield")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1, 0)),
        Piles("reserve", at=(2.5, 0), fan="right", runs=False, deal=11, noun="terrace"),
        Piles("foundation", 8, at=(0.5, 1), limit=13),
        Piles("tableau", 9, at=(0, 2), fan="down", deal=[1] * 4 + [0] * 5),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    begun = holding("foundation", least=1).worded("a column's card must go home first")
    up, down = step(1, wrap=True) & OTHER_COLOUR, step(-1, wrap=True) & OTHER_COLOUR
    likewise = "After the first move, so may the top card of the terrace or the waste."
    refills = "After the first move, spaces refill from the waste, and the waste from the stock."
    return [
        Shift("found", "tableau", to="foundation", onto=up, when=same_base()),
        Shift("found-2", "reserve waste", like="found", when=begun, wording=likewise),
        Shift("build", "tableau waste", to="tableau", onto=down, when=begun),
        Draw("draw", when=begun),
        Refill("refill", "waste", when=begun, wording=refills),
        Refill("refill-waste", "stock", to="waste", when=begun, wording=""),
        Goal(all_empty("tableau reserve stock waste")),
    ]
