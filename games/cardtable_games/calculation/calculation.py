"""Calculation: build the foundations in ones, twos, threes and fours.

The rules are those of PySolFC.
"""

from cardtable import NEVER, About, Amend, Declarations, Shift, hookimpl, rank, step

cardtable_about = About("Calculation", aliases="Broken Intervals")
cardtable_extends = "sir-tommy"


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("foundation", start=[rank(n) for n in (1, 2, 3, 4)])]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Amend("found", to="f1", empty=NEVER),
        *(
            Shift(f"found-{n}", "tableau waste", like="found", to=f"f{n}", onto=step(n, wrap=True))
            for n in (2, 3, 4)
        ),
    ]
