"""Jane: Agnes Bernauer with hidden cards, and the last two of the stock in play.

The card that is dealt to the first foundation sets the base rank.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Flip, Goal, Piles, Shift, all_empty, deal_cards
from cardtable import holding, hookimpl, leaving, only_if

cardtable_about = About("Jane")
cardtable_extends = "agnes-bernauer"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("tableau", facing="top"),
        Amend("stock", facing="manual"),
        Piles("waste", at=(1, 0)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    free, twice = "tableau reserve waste stock", "the reserves are dealt to only twice"
    last_two = only_if(holding("stock", 2), deal_cards("waste"))
    last = "The last card of the stock turns up, and is then in play."
    return [
        Amend("found", source=free),
        Amend("build", source=free),
        Shift("take-back", "foundation", like="build", when=leaving(1)),
        Amend("draw", when=holding("stock", least=2).worded(twice), then=last_two),
        Flip("turn-last", "stock", auto=True, when=holding("stock", 1), wording=last),
        Goal(all_empty(free)),
    ]
