"""Open Rummy: two players lay melds on the table, and the first to have one card left wins."""

import cardtable as ct

MELDS = ct.Melds()


@ct.hookimpl
def cardtable_layout():
    return [
        ct.Deck(ranks=range(1, 10)),
        ct.Seats(2),
        MELDS,
        ct.Piles("hand", 2, deal=7, owned=True, private=True),
        ct.Piles("laid", 2, role="other", owned=True),
        ct.Piles("stock", at=(0, 0), deal=ct.REST, facing="down"),
        ct.Piles("waste", at=(1.25, 0), deal=1),
        ct.phases("draw", "discard"),
    ]


def is_over(board):
    sizes = [len(board[hand]) for hand in board.piles("hand")]
    return board.var("phase") == "draw" and (min(sizes) <= 1 or not board["stock"])


def points(board):
    return [sum(card.rank for card in board[hand]) for hand in board.piles("hand")]


@ct.hookimpl
def cardtable_rules():
    drawing, holding = ct.during("draw"), ct.during("discard")
    drawn, done = ct.set_var("phase", "discard"), ct.set_var("phase", "draw")
    meld = ct.ONE_RANK | ct.ONE_SUIT & ct.consecutive()
    return [
        ct.Take("take", "waste", when=drawing, then=drawn),
        ct.Take("draw", "stock", word="deal", when=drawing, then=drawn),
        ct.Lay("lay", to="laid", cards=meld, size=3, ends_turn=False, when=holding),
        ct.Play("discard", to="waste", when=holding, then=done),
        ct.Goal(ct.Need("a player must be out", is_over), best="lowest", then=ct.score(points)),
    ]
