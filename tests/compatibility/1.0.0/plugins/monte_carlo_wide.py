"""Monte Carlo in four rows of six."""

from cardtable import Amend, hookimpl

cardtable_extends = "monte-carlo"


@hookimpl
def cardtable_layout():
    return [Amend("tableau", count=24, across=6), Amend("foundation", at=(8, 0))]
