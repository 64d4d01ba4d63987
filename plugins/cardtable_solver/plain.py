"""The search in plain Python. It asks the core for every move, so it fits any one-seat game."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from cardtable import Cards, Position

from .heuristic import Estimate, Heuristic
from .kernel import interchangeable_piles
from .limits import Limits
from .result import Finding

NODE_BYTES = 1000
PILE_BYTES = 24
TURN = 3


class _Node(NamedTuple):
    """A position without its caches, which would take most of the memory."""

    contents: tuple[Cards, ...]
    values: tuple[bool | int | str | tuple[int, ...], ...]
    move: str = ""
    parent: "_Node | None" = None
    depth: int = 0


class _Queue:
    """Positions at different stages are hard to compare, so the stages take turns."""

    def __init__(self) -> None:
        self._stages: dict[int, list[tuple[int, int, _Node]]] = defaultdict(list)
        self._region_sizes: Counter[int] = Counter()
        self._pushed = 0

    def push(self, node: _Node, estimate: Estimate) -> None:
        priority = estimate.distance + node.depth // 2
        if estimate.region is not None:
            # A region loses favour as it fills, which frees a search that is stuck.
            self._region_sizes[estimate.region] += 1
            priority += self._region_sizes[estimate.region].bit_length() ** 2
        self._pushed += 1
        heappush(self._stages[estimate.stage], (priority, -self._pushed, node))

    def __iter__(self) -> Iterator[_Node]:
        """The best node of each stage, from the earliest to the latest, and round again."""
        stage = None
        while self._stages:
            later = [other for other in self._stages if stage is not None and other > stage]
            stage = min(later or self._stages)
            for _ in range(TURN):
                if stage in self._stages:
                    node = heappop(self._stages[stage])[-1]
                    if not self._stages[stage]:
                        del self._stages[stage]
                    yield node


def search(start: Position, limits: Limits, *, shorten: bool = True) -> Finding:
    """Best-first search. It keeps every position that it meets, so an empty queue proves a loss."""
    if start.is_won:
        return Finding("winnable", [], 1)
    key_of, estimate = _keyer(start), Heuristic(start)
    most_nodes = min(limits.nodes, limits.memory // (NODE_BYTES + PILE_BYTES * len(start.contents)))
    seen, queue = {key_of(start)}, _Queue()
    queue.push(_Node(start.contents, start.values), estimate(start))
    for node in queue:
        position = Position(start.game, node.contents, node.values)
        for move in position.legal_moves():
            if len(seen) > most_nodes or limits.reached():
                return Finding("unknown", [], len(seen))
            after = position.play(move)
            if (key := key_of(after)) in seen:
                continue
            seen.add(key)
            child = _Node(after.contents, after.values, move.text, node, node.depth + 1)
            if after.is_won:
                line = _line_to(child)
                return Finding(
                    "winnable", _cut(start, line, limits) if shorten else line, len(seen)
                )
            queue.push(child, estimate(after))
    return Finding("unwinnable", [], len(seen))


def _keyer(start: Position) -> Callable[[Position], Hashable]:
    """A function that gives one key to positions that differ only in the order of like piles."""
    groups = interchangeable_piles(start)
    if not groups:
        return lambda position: (position.contents, position.values)

    def key_of(position: Position) -> Hashable:
        contents = list(position.contents)
        for piles in groups:
            for pile, cards in zip(piles, sorted([contents[p] for p in piles]), strict=True):
                contents[pile] = cards
        return tuple(contents), position.values

    return key_of


def _line_to(node: _Node) -> list[str]:
    line = []
    while node.parent:
        line.append(node.move)
        node = node.parent
    return line[::-1]


def _cut(start: Position, line: list[str], limits: Limits) -> list[str]:
    """The line, less each stretch that one move can do the work of."""
    positions = [start]
    for text in line:
        positions.append(positions[-1].play(text))
    places = {position: place for place, position in enumerate(positions)}
    short: list[str] = []
    place = 0
    while place < len(line) and not limits.reached():
        here = positions[place]
        leaps = ((places.get(here.play(move), 0), move.text) for move in here.legal_moves())
        place, text = max((place + 1, line[place]), *leaps)
        short.append(text)
    return short + line[place:]
