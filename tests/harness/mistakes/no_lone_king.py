"""Forgets that a king leaves the pyramid alone."""

from cardtable import Drop, hookimpl

cardtable_extends = "pyramid"


@hookimpl
def cardtable_rules():
    return [Drop("found")]
