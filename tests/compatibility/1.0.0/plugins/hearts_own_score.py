"""Hearts in which each trick costs one point."""

from cardtable import Amend, Card, Invariant, Need, hookimpl

cardtable_extends = "hearts"


def score(draft):
    """Each trick costs one point, and the cards are dealt again with no pass."""
    draft.add_scores(len(draft[pile]) // 4 for pile in draft.piles("won"))
    if max(draft.scores) < 100:
        draft.set("round", draft.var("round") + 4)
        draft.deal_again(salt=draft.var("round"))
        draft.set("turn", next(p.owner for p in draft.piles("hand") if Card("2C") in draft[p]))


@hookimpl
def cardtable_rules():
    return [
        Amend("score-hand", do=score),
        Invariant("points", Need("a hand scores 13", lambda b: sum(b.scores) % 13 == 0)),
    ]
