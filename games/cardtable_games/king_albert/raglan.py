"""Raglan: King Albert with the aces already home.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Raglan")
cardtable_extends = "king-albert"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", start="AC AD AH AS"),
        Amend("tableau", deal=(1, 2, 3, 4, 5, 6, 7, 7, 7)),
        Amend("reserve", count=6, at=(1.5, 1)),
    ]
