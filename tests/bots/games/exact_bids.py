"""Exact Bids: three players make sealed bids, and score only for taking just that many tricks."""

import cardtable as ct


@ct.hookimpl
def cardtable_layout():
    return [
        ct.Seats(3, dealer=2),
        ct.CardOrder("trumps"),
        *ct.trick_table(3, deal=6),
        ct.Piles("stock", at=(0, 0), deal=ct.REST, facing="down"),
        ct.Piles("upcard", at=(1, 0), deal=1),
        ct.phases("bid", "play"),
        ct.Var("trumps", "", implied=lambda board: board.top("upcard").suit),
        ct.Var("call", -1, choices=range(7), owned=True, sealed=ct.during("bid")),
    ]


def points(board):
    for seat, call in enumerate(board.var("call")):
        yield 10 + call if ct.tricks_taken(board, seat) == call else 0


@ct.hookimpl
def cardtable_rules():
    close = ct.only_if(ct.DEALERS_TURN, ct.set_var("phase", "play"))
    return [
        ct.Choose("call", range(7), sets="call", when=ct.during("bid"), then=close, ends_turn=True),
        ct.Play("play", to="trick", when=ct.during("play"), prefer=ct.follow_suit()),
        ct.take_trick(),
        ct.Goal(ct.all_empty("hand trick"), then=ct.score(points)),
    ]
