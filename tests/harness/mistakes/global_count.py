"""Counts redeals in a module variable."""

from cardtable import Amend, Need, hookimpl

cardtable_extends = "la-belle-lucie"

used = 0


def in_threes(fans):
    global used
    used += 1
    cards = [card for fan in fans for card in fan]
    return [cards[start : start + 3] for start in range(0, len(cards), 3)]


@hookimpl
def cardtable_rules():
    return [Amend("redeal", arrange=in_threes, when=Need("two redeals", lambda board: used < 2))]
