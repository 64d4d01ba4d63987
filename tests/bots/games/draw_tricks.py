"""Draw Tricks: two players draw after each trick, need not follow suit, and score high cards."""

import cardtable as ct

POINTS = {1: 11, 10: 10, 13: 4, 12: 3, 11: 2}


@ct.hookimpl
def cardtable_layout():
    return [
        ct.Deck(ranks=(1, 8, 9, 10, 11, 12, 13)),
        ct.Seats(2),
        ct.CardOrder("H"),
        *ct.trick_table(2, deal=3),
        ct.Piles("stock", at=(0, 0), deal=ct.REST, facing="down"),
    ]


def draw(draft):
    for seat in (draft.turn, 1 - draft.turn) if draft["stock"] else ():
        draft.move("stock", draft.own("hand", seat), face_up=True)


def points(board):
    return [sum(POINTS.get(card.rank, 0) for card in board[won]) for won in board.piles("won")]


@ct.hookimpl
def cardtable_rules():
    return [
        ct.Play("play", to="trick"),
        ct.take_trick(then=draw),
        ct.Goal(ct.all_empty("hand trick"), then=ct.score(points)),
    ]
