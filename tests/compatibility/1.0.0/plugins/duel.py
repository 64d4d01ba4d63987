"""Duel: two players, seven tricks, and spades are trumps."""

from cardtable import REST, Declarations, Goal, Piles, Play, Seats, all_empty, follow_suit
from cardtable import hookimpl, take_trick


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Seats(2, names=("South", "North")),
        Piles("hand", 2, at=(0, 0), across=1, fan="right", deal=7, owned=True, private=True),
        Piles("trick", 2, at=(4, 0), across=1, limit=1, owned=True),
        Piles("won", 2, at=(5, 0), across=1, shown=0, owned=True),
        Piles("unused", deal=REST, facing="down", aside=True),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Play("play", to="trick", prefer=follow_suit()),
        take_trick(trumps="S", points=1),
        Goal(all_empty("hand trick"), within=14),
    ]
