"""High Card: three players, five tricks, and a point for each trick taken."""

from cardtable import (
    Deck,
    Goal,
    Piles,
    Play,
    Seats,
    Step,
    all_empty,
    follow_suit,
    hookimpl,
    trick_winner,
)


@hookimpl
def cardtable_layout():
    return [
        Deck(suits="CDH", ranks=range(9, 14)),
        Seats(3),
        Piles("hand", 3, at=(0, 0), deal=5, owned=True, private=True),
        Piles("trick", 3, at=(0, 1), limit=1, owned=True),
        Piles("won", 3, at=(0, 2), owned=True),
    ]


def take(draft):
    winner = trick_winner(draft, trumps="H")
    for pile in draft.piles("trick"):
        draft.move(pile, draft.own("won", winner))
    draft.add_scores(int(seat == winner) for seat in range(3))
    draft.set("turn", winner)


@hookimpl
def cardtable_rules():
    return [
        Play("play", to="trick", prefer=follow_suit()),
        Step("take", lambda board: len(board.cards("trick")) == 3, take),
        Goal(all_empty("hand trick")),
    ]
