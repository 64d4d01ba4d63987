"""Whist in which the dealer takes the turn-up at once."""

from cardtable import Amend, hookimpl

cardtable_extends = "whist"


def pick_up(draft):
    """The dealer takes the turn-up before the first lead."""
    draft.move("turnup", draft.own("hand", (draft.var("round") - 2) % 4))


@hookimpl
def cardtable_rules():
    return [Amend("pick-up", ready=lambda board: bool(board["turnup"]), do=pick_up)]
