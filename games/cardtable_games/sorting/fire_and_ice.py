"""Fire and Ice: bring the red cards to the left half of the table, and the black to the right.

The rules are those of PySolFC.
"""

from cardtable import BLACK, DOWN, RED, About, Declarations, Goal, Piles, Shift, card_in, card_is
from cardtable import hookimpl

cardtable_about = About("Fire and Ice", family="Sorting")


@hookimpl
def cardtable_layout() -> Declarations:
    halves = [(n + (n >= 5) / 2, 0) for n in range(10)]
    return [Piles("tableau", 10, at=halves, fan="down", deal=(6, *[5] * 8, 6))]


@hookimpl
def cardtable_rules() -> Declarations:
    fire = (~card_is(card_in("t1..t5"), BLACK)).worded("t1 to t5 must hold only red cards")
    ice = (~card_is(card_in("t6..t10"), RED)).worded("t6 to t10 only black")
    return [Shift("build", "tableau", to="tableau", onto=DOWN, runs=True), Goal(fire, ice)]
