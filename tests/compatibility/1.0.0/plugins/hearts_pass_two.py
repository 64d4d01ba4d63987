"""Hearts with a pass of two cards, always across."""

from cardtable import Amend, Card, Step, hookimpl

cardtable_extends = "hearts"


def first(board):
    if board.var("phase") == "pass":
        return next((p.owner for p in board.piles("pass") if len(board[p]) < 2), None)
    return next((p.owner for p in board.piles("hand") if Card("2C") in board[p]), None)


def exchange(draft):
    """The two cards go across the table."""
    for seat, pile in enumerate(draft.piles("pass")):
        draft.move(pile, draft.own("hand", (seat + 2) % 4), 2)
    draft.set("phase", "play")
    draft.set("turn", first(draft))


@hookimpl
def cardtable_layout():
    return [Amend("pass", limit=2), Amend("seats", first=first)]


@hookimpl
def cardtable_rules():
    return [Step("exchange", lambda board: len(board.cards("pass")) == 8, exchange)]
