"""Monte Carlo on places given one by one, as a staggered wall."""

from cardtable import Amend, Piles, hookimpl, total

cardtable_extends = "monte-carlo"


WALL = [(1.5 + n % 4 + n // 4 % 2 / 2, n // 4) for n in range(20)]


@hookimpl
def cardtable_layout():
    return [Piles("tableau", 20, at=WALL, deal=1, limit=1)]


@hookimpl
def cardtable_rules():
    return [Amend("pair", pair=total(14))]
