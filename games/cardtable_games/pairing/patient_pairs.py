"""Patient Pairs: clear thirteen piles, seeing only their top cards, by pairs of one rank.

The rules are those of PySolFC.
"""

from cardtable import SAME_RANK, About, Declarations, Goal, Match, Piles, all_empty, hookimpl

cardtable_about = About("Patient Pairs", family="Pairing", aliases="Isabel")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 13, across=5, deal=4, facing="top", counted=True, noun="pile"),
        Piles("foundation", at=(4, 2), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Match("pair", "tableau", pair=SAME_RANK), Goal(all_empty("tableau"))]
