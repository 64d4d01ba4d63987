"""Deals the columns with range(9) instead of range(1, 10)."""

from cardtable import Amend, hookimpl

cardtable_extends = "king-albert"


@hookimpl
def cardtable_layout():
    return [Amend("tableau", deal=range(9))]
