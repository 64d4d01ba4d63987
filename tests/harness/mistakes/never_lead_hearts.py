"""Forbids leading hearts, with no exception for a hand of only hearts."""

from cardtable import Need, Require, card_led, hookimpl

cardtable_extends = "hearts"


def may_lead(board, move):
    broken = any(card.suit == "H" for card in board.cards("won"))
    return broken or card_led(board) or move.card.suit != "H"


@hookimpl
def cardtable_rules():
    return [Require("play", Need("hearts are not broken", may_lead))]
