"""Decade: remove cards that lie side by side in a line and total ten, twenty or thirty.

The line runs on from each row to the next.

The rules are those of PySolFC. Most books deal the line a card at a time.
"""

from cardtable import About, Declarations, Discard, Goal, Piles, all_empty, close_up, hookimpl
from cardtable import totalling

cardtable_about = About("Decade", family="Pairing", aliases="Ten Twenty Thirty")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 52, across=9, deal=1, limit=1, noun="place"),
        Piles("foundation", at=(8, 5), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    tens = totalling(10, 20, 30, courts=10)
    return [
        Discard("discard", cards=tens, size=range(2, 14), adjacent=True, then=close_up()),
        Goal(all_empty("tableau")),
    ]
