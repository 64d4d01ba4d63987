"""Uses the building relation for runs, so that mixed suits move together."""

from cardtable import Amend, hookimpl

cardtable_extends = "spider"


@hookimpl
def cardtable_rules():
    return [Amend("build", runs=True)]
