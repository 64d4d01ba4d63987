"""Random play that leans towards progress, so that it sees more of a game than blind play."""

import random
from collections import Counter

from cardtable import Move, Position, Table


def play_out(table: Table, moves: int, seed: int, *, repeats: bool = False) -> None:
    """Play on until the table has so many moves, or the game ends.

    Unless `repeats`, a patience also stops when every move leads to a position already seen.
    """
    rng = random.Random(seed)
    seen = {table.opening, *(ply.position for ply in table.history)}
    used = Counter(move.rule for move in table.moves)
    while len(table.history) < moves:
        position = table.position
        for move in _in_order_of_appeal(position, used, rng):
            after = table.play(move).position
            if repeats or after not in seen or table.game.seats > 1:
                break
            table.undo()
        else:
            return
        seen.add(after)
        used[move.rule] += 1


def _in_order_of_appeal(position: Position, used: Counter[str], rng: random.Random) -> list[Move]:
    home = {pile.name for pile in position.game.layout.with_role("foundation")}

    def reluctance(move: Move) -> float:
        return rng.random() * (0.1 if move.target in home or not used[move.rule] else 1)

    return sorted(position.legal_moves(), key=reluctance)
