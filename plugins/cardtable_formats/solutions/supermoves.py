"""A solver's move of a run, made as several legal moves by way of empty cells and columns."""

from collections.abc import Iterator
from itertools import count

from cardtable import Move, Pile, Position

from ..traits import piles_of

_MOST_TRIES = 2_000

_Route = tuple[list[Move], Position]


def expand(position: Position, source: Pile, target: Pile, size: int) -> list[Move]:
    """Moves that carry just those cards and leave all else as it was. Empty if none are found."""
    spare = [*piles_of(position.game, "tableau"), *piles_of(position.game, "cell")]
    spare = [pile for pile in spare if not position[pile] and pile is not target]
    found = _carry(position, source, target, size, spare, count())
    return found[0] if found else []


def _carry(
    position: Position,
    source: Pile,
    target: Pile,
    size: int,
    spare: list[Pile],
    tries: Iterator[int],
) -> _Route | None:
    """As in the Tower of Hanoi: park the upper part, carry the lower, and bring the upper back."""
    for move in position.legal_moves():
        if (move.source, move.target, move.size) == (source.name, target.name, size):
            return [move], position.play(move)
    if not spare or size > len(position[source]) or next(tries) > _MOST_TRIES:
        return None
    depot, *others = spare
    for upper in range(min(size - 1, depot.limit or size), 0, -1):
        moves, now = [], position
        for leg in ((source, depot, upper), (source, target, size - upper), (depot, target, upper)):
            if (route := _carry(now, *leg, others, tries)) is None:
                break
            moves += route[0]
            now = route[1]
        else:
            return moves, now
    return None
