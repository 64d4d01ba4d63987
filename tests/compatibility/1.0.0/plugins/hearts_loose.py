"""Hearts in which suit must be followed, and nothing else."""

from cardtable import Amend, follow_suit, hookimpl

cardtable_extends = "hearts"


@hookimpl
def cardtable_layout():
    return [Amend("won", shown=1, fan="right")]


@hookimpl
def cardtable_rules():
    return [Amend("play", prefer=follow_suit())]
