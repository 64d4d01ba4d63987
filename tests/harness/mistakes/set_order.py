"""Lays a redeal out in the order of a set of strings."""

from cardtable import Amend, Card, hookimpl

cardtable_extends = "la-belle-lucie"


def in_threes(fans):
    cards = [Card(text) for text in {str(card) for fan in fans for card in fan}]
    return [cards[start : start + 3] for start in range(0, len(cards), 3)]


@hookimpl
def cardtable_rules():
    return [Amend("redeal", arrange=in_threes, shuffle=False)]
