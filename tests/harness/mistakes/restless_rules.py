"""Has two automatic rules that undo each other."""

from cardtable import Shift, hookimpl

cardtable_extends = "klondike"


@hookimpl
def cardtable_rules():
    return [
        Shift("send-home", "tableau", like="found", auto=True),
        Shift("bring-back", "foundation", to="tableau", auto=True),
    ]
