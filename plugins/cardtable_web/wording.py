"""The page shows no notation, so sentences from the rules are reworded for it."""

import re

from cardtable import Pile, View

_IN_BRACKETS = re.compile(r" \(([^()]*)\)")
_MOVE_IN_BRACKETS = re.compile(r" \([a-z]+\d*([-+][a-z]+\d*)+(x\d+)?\)")
_PILE_NAME = re.compile(r"(?<![-+\w'./\\])[a-z]+\d+(?![-+\w'/\\]|\.\w)")


def pile_label(view: View, pile: Pile) -> str:
    return f"your {pile.noun}" if pile.owner == view.seat else pile.label


def without_notation(view: View, text: str) -> str:
    """The sentence with "column 3" for "t3", and without any "(t1-t3)"."""
    labels = {pile.name: pile_label(view, pile) for pile in view.game.layout.piles}
    texts = {move.text for move in view.legal_moves()}
    plain = _IN_BRACKETS.sub(lambda found: "" if found[1] in texts else found[0], text)
    plain = _MOVE_IN_BRACKETS.sub("", plain)
    return _PILE_NAME.sub(lambda name: labels.get(name[0], name[0]), plain)
