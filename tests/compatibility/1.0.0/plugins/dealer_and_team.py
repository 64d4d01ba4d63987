"""Two play five tricks, with variables that a later release might want for itself."""

from cardtable import (
    REST,
    Goal,
    Piles,
    Play,
    Seats,
    Step,
    Var,
    all_empty,
    follow_suit,
    hookimpl,
    take_trick,
)


def is_uncounted(board):
    return board.var("team") < len(board.cards("won")) // 2


def count(draft):
    """Each trick is counted, and its winner is called the dealer."""
    draft.set("team", draft.var("team") + 1)
    draft.set("dealer", ("south", "north")[draft.turn])


@hookimpl
def cardtable_layout():
    return [
        Seats(2),
        Piles("hand", 2, across=1, fan="right", deal=5, owned=True, private=True),
        Piles("trick", 2, at=(4, 0), across=1, limit=1, owned=True),
        Piles("won", 2, at=(5, 0), across=1, shown=0, owned=True),
        Piles("unused", deal=REST, facing="down", aside=True),
        Var("dealer", "north", choices=("north", "south")),
        Var("team", 0, choices=range(6)),
        Var("phase", 7, choices=(7,)),
        Var("tricks", False),
        Var("round", "only", choices=("only",)),
    ]


@hookimpl
def cardtable_rules():
    return [
        Play("play", to="trick", prefer=follow_suit()),
        take_trick(points=1),
        Step("count", is_uncounted, count),
        Goal(all_empty("hand trick"), within=10),
    ]
