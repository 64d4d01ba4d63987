"""Hearts in which a diamond is led only as a last resort."""

from cardtable import Need, Require, card_led, hookimpl

cardtable_extends = "hearts"


def spares_diamonds(board, move):
    return card_led(board) is not None or move.card.suit != "D"


@hookimpl
def cardtable_rules():
    return [Require("play", prefer=Need("diamonds are led last", spares_diamonds))]
