"""The simple player: it makes the move that looks best, give or take some noise, and may undo.

It shares nothing with the solver or the hints, so that improving them changes no deal's grade.
Its weights are round numbers, chosen and not fitted.
"""

from collections import defaultdict
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import pairwise
from random import Random

from cardtable import Cards, Draw, Move, Pile, Position, Shift

from ..clock import Clock

PATIENCE = 600
"""It deals, or else gives up, once it has looked at so many moves and found nothing better."""
MOST_POSITIONS = 20_000
NOISE = 2
IDLE = 1
KING = 13

HOME = 4
FACE_DOWN = -6
WAITING = -3
"""A card in a pile that only gives, such as the waste."""
UNDEALT = 1
"""A stock card that will be dealt into play, over its worth there. Dealing is put off."""
IN_A_CELL = -2
SPACE = 2
OUT_OF_SEQUENCE = -1
ABOVE_A_LOWER_CARD = -1


class OutOfTime(Exception):
    """The clock ran out during a play."""


class SimplePlayer:
    """Plays positions of one game. The same position and seed always give the same result."""

    def __init__(self, start: Position, clock: Clock) -> None:
        self._clock = clock
        self._evaluate = _Evaluation(start)
        self._home = {pile.name for pile in start.game.layout.piles if pile.role == "foundation"}

    def wins(self, start: Position, seed: int) -> bool:
        random, seen = Random(seed).random, {start}
        position: Position | None = start
        while position is not None and not position.is_won:
            position = self._play_stage(position, seen, random)
        return position is not None

    def _play_stage(
        self, start: Position, seen: set[Position], random: Callable[[], float]
    ) -> Position | None:
        """Play until won or stuck. Gives the win, or the best deal that was put off, or None."""
        best, looked, looked_at_best = self._evaluate(start), 0, 0
        queue, put_off = [(-best - NOISE / 2, 0, start)], list[Position]()
        while queue and looked - looked_at_best < PATIENCE and len(seen) < MOST_POSITIONS:
            if not self._clock.left:
                raise OutOfTime
            priority, _, position = heappop(queue)
            value = self._evaluate(position)
            for move in position.legal_moves():
                if move.source in self._home and not _deals(move):
                    continue
                looked += 1
                if (after := position.play(move)) in seen:
                    continue
                if after.is_won:
                    return after
                seen.add(after)
                if (new_value := self._evaluate(after)) > best:
                    best, looked_at_best = new_value, looked
                if new_value != value:
                    heappush(queue, (-new_value - NOISE * random(), -looked, after))
                else:  # turning the stock comes before moving cards to no effect
                    idleness = 0 if _deals(move) else IDLE * random()
                    heappush(queue, (priority + idleness, -looked, after))
                if new_value < value and _deals(move):
                    put_off.append(after)
        waiting = {position for _, _, position in queue}
        return max(filter(waiting.__contains__, put_off), key=self._evaluate, default=None)


def _deals(move: Move) -> bool:
    return move.kind == "deal"


class _Evaluation:
    """How good a position looks. More is better."""

    def __init__(self, start: Position) -> None:
        self._piles = start.game.layout.piles
        self._sequences: dict[Pile, set[tuple[int, ...]]] = defaultdict(set)
        """For each pile that can be built on, the tables of which cards belong together there."""
        self._per_stock_card: dict[Pile, int] = {}
        for rule in start.game.rules.values():
            if isinstance(rule, Shift):
                masks = rule.masks(start)
                for pile in start.piles(rule.to or ""):
                    self._sequences[pile] |= {masks.onto, masks.runs}
            elif isinstance(rule, Draw):
                target = start.piles(rule.to)[0].role
                worth = {"waste": WAITING, "foundation": HOME + UNDEALT}.get(target, UNDEALT)
                self._per_stock_card |= dict.fromkeys(start.piles(rule.source), worth)
        self._known: list[dict[Cards, int]] = [{} for _ in self._piles]

    def __call__(self, position: Position) -> int:
        total = 0
        for pile, cards, known in zip(self._piles, position.contents, self._known, strict=True):
            if (value := known.get(cards)) is None:
                value = known[cards] = self._value(pile, cards)
            total += value
        return total

    def _value(self, pile: Pile, cards: Cards) -> int:
        if pile.role == "foundation":
            return HOME * len(cards)
        if pile not in self._sequences:
            return self._per_stock_card.get(pile, WAITING) * len(cards)
        if pile.limit == 1:
            return IN_A_CELL * len(cards)
        if not cards:
            return SPACE
        value, lowest = FACE_DOWN * sum(not card.face_up for card in cards), KING
        for beneath, card in pairwise(cards):
            if beneath.face_up and card.face_up:
                lowest = min(lowest, beneath.rank)
                value += ABOVE_A_LOWER_CARD * (card.rank > lowest)
                breaks = (not table[beneath] >> card & 1 for table in self._sequences[pile])
                value += OUT_OF_SEQUENCE * sum(breaks)
        return value
