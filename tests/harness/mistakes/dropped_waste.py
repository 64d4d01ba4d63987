"""Drops the waste while rules still name it."""

from cardtable import Drop, hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_layout():
    return [Drop("waste")]
