"""Monte Carlo that closes up by itself, with pairs from anywhere."""

from cardtable import Amend, hookimpl

cardtable_extends = "monte-carlo"


@hookimpl
def cardtable_rules():
    return [Amend("close-up", auto=True), Amend("pair", when=())]
