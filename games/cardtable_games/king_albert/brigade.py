"""Brigade: seven columns built in any suit, and a reserve of thirteen.

The rules are those of PySolFC.
"""

from cardtable import DOWN, About, Amend, Declarations, hookimpl

cardtable_about = About("Brigade")
cardtable_extends = "king-albert"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(7.25, 0), across=1, start="AC AD AH AS"),
        Amend("tableau", count=7, deal=5),
        Amend("reserve", count=13, at=(0, 0), across=7),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN)]
