"""Names a card of another hand in a refusal."""

from cardtable import Card, hookimpl

cardtable_extends = "hearts"


@hookimpl
def cardtable_check_move(position, move):
    if move.rule == "pass" and move.card == Card("QS"):
        return f"the queen stays; East's first card is {position['h4'][0]}"
    return None
