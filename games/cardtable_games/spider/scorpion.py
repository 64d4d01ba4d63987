"""Scorpion: build in suit, moving any face-up card with all that lies on it.

The rules are those of PySolFC. Most books leave the four finished suits in the columns; here they
must go home.
"""

from cardtable import ANY, DOWN, KING, SAME_SUIT, About, Amend, Declarations, Draw, Drop, hookimpl

cardtable_about = About("Scorpion")
cardtable_extends = "spiderette"


@hookimpl
def cardtable_options() -> Declarations:
    return [Drop("suits")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", deal=7, facing="up", buried=(3, 3, 3, 3, 0, 0, 0))]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("build", onto=DOWN & SAME_SUIT, runs=ANY, empty=KING),
        Draw("draw", to="t1 t2 t3"),
    ]
