"""Monte Carlo with its columns so far apart that only those above and below touch."""

from cardtable import Amend, hookimpl

cardtable_extends = "monte-carlo"


@hookimpl
def cardtable_layout():
    return [Amend("tableau", spacing=(1.25, 1)), Amend("foundation", at=(8, 0))]
