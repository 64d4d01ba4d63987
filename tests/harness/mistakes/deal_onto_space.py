"""Lets the stock be dealt while a column is empty."""

from cardtable import Draw, hookimpl

cardtable_extends = "spider"


@hookimpl
def cardtable_rules():
    return [Draw("draw", to="tableau")]
