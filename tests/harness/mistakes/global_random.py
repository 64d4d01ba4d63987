"""Shuffles a redeal with the random module."""

import random

from cardtable import Amend, hookimpl

cardtable_extends = "la-belle-lucie"


def in_threes(fans):
    cards = [card for fan in fans for card in fan]
    random.shuffle(cards)
    return [cards[start : start + 3] for start in range(0, len(cards), 3)]


@hookimpl
def cardtable_rules():
    return [Amend("redeal", arrange=in_threes, shuffle=False)]
