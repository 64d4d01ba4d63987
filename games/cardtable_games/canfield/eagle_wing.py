"""Eagle Wing: two wings of four piles, fed from a trunk of thirteen hidden cards.

The card that is dealt to the first foundation sets the base rank.

The rules are those of PySolFC, except that the first card is not turned for you.
"""

from cardtable import SAME_SUIT, About, Amend, Declarations, Flip, Refill, holding, hookimpl, step

cardtable_about = About("Eagle Wing", aliases="Thirteen Down")
cardtable_extends = "canfield"

WINGS = [(x, 1) for x in (0, 1, 2, 3, 5.5, 6.5, 7.5, 8.5)]


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("draw", default=1), Amend("redeals", default=2)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(5.5, 0)),
        Amend("reserve", at=(4.25, 1), facing="manual", counted=True, noun="trunk"),
        Amend("tableau", count=8, at=WINGS, limit=3),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    last = "The last card of the trunk turns up. Only then may it be built or sent home."
    return [
        Amend("build", onto=step(-1, wrap=True) & SAME_SUIT, runs=False, lift="any"),
        Refill("refill", "reserve"),
        Flip("turn-last", "reserve", auto=True, when=holding("reserve", 1), wording=last),
    ]
