"""The search in plain Python. It asks the core for every move, so it fits any one-seat game."""

from heapq import heappop, heappush

from cardtable import Position

from .limits import Limits
from .result import Finding


def search(start: Position, limits: Limits, *, shorten: bool = True) -> Finding:
    came_from: dict[Position, tuple[Position, str] | None] = {start: None}
    queue = [(0, 0, start)]
    while queue:
        if (
            limits.reached()
            or len(came_from) > limits.nodes
            or len(came_from) * 4000 > limits.memory
        ):
            return Finding("unknown", [], len(came_from))
        position = heappop(queue)[-1]
        if position.is_won:
            line = []
            while step := came_from[position]:
                position = step[0]
                line.append(step[1])
            return Finding("winnable", line[::-1], len(came_from))
        for move in position.legal_moves():
            after = position.play(move)
            if after not in came_from:
                came_from[after] = position, move.text
                heappush(queue, (_work_left(after), -len(came_from), after))
    return Finding("unwinnable", [], len(came_from))


def _work_left(position: Position) -> int:
    work = 0
    for pile, cards in zip(position.game.layout.piles, position.contents, strict=True):
        if pile.group != "foundation":
            work += 2 * len(cards)
        if pile.group == "tableau":
            lowest = 14
            for card in cards:
                work += 2 * (card.rank > lowest) + 2 * (not card.face_up)
                lowest = min(lowest, card.rank)
    return work
