"""Whist that keeps its seats, but scores each of them apart."""

from cardtable import Amend, Drop, hookimpl

cardtable_extends = "whist"


def score(draft):
    """Each seat scores twice its tricks, which ends the game."""
    draft.add_scores(len(draft[pile]) // 2 for pile in draft.piles("won"))


@hookimpl
def cardtable_rules():
    return [Amend("score-hand", do=score), Drop("partners")]
