"""Hearts with clubs as trumps, and other names for the seats."""

from cardtable import Amend, hookimpl, take_trick

cardtable_extends = "hearts"


@hookimpl
def cardtable_layout():
    return [Amend("seats", names=("Ann", "Bob", "Cy", "Di"))]


@hookimpl
def cardtable_rules():
    return [take_trick("C")]
