"""What a seat sees, as a flat array of numbers."""

from collections import Counter
from functools import lru_cache

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from cardtable import Card, Cards, Game, Position, Var

Observation = NDArray[np.float32]

_LARGEST = 2.0**31


class Observer:
    """A row for each pile, and then the variables.

    A row has a column for each card of the deck, which holds its depth in the pile (1 for the top
    card, 0 if it is not seen there), and ends with the pile's size. Whatever seats own is listed
    from the observing seat on, so that one policy can play every seat.
    """

    def __init__(self, game: Game) -> None:
        self._seats, layout = game.seats, game.layout
        copies: Counter[Card] = Counter()
        self._columns: dict[tuple[Card, int], int] = {}
        for column, card in enumerate(layout.deck.cards):
            self._columns[card, copies[card]] = column
            copies[card] += 1
        self._piles = [
            [
                pile.index + (pile.owner + seat) % game.seats - pile.owner
                if pile.owner is not None
                else pile.index
                for pile in layout.piles
            ]
            for seat in range(game.seats)
        ]
        self._variables = [(n, var) for n, var in enumerate(layout.variables) if not var.secret]
        self._row = lru_cache(4096)(self._encode_pile)
        self._tail = lru_cache(4096)(self._encode_values)
        size = len(self.observe(game.deal(1), 0))
        table = len(layout.piles) * (len(self._columns) + 1)
        low, high = np.full((2, size), [[-_LARGEST], [_LARGEST]], np.float32)
        low[:table], high[:table] = 0, len(self._columns)
        self.space = Box(low, high)

    def observe(self, position: Position, seat: int) -> Observation:
        seen = position.seen_by(seat)
        rows = [self._row(seen.contents[index]) for index in self._piles[seat]]
        rows.append(self._tail(seen.values, seat))
        return np.frombuffer(bytearray().join(rows), np.float32)

    def _encode_pile(self, cards: Cards) -> bytes:
        row = np.zeros(len(self._columns) + 1, np.float32)
        row[-1] = len(cards)
        copies: dict[Card, int] = {}
        for depth, card in enumerate(reversed(cards), 1):
            if card.face_up:
                copies[card] = copy = copies.get(card, -1) + 1
                row[self._columns[card, copy]] = depth
        return row.tobytes()

    def _encode_values(self, values: tuple[object, ...], seat: int) -> bytes:
        numbers = [float(seat)]
        for slot, variable in self._variables:
            value = values[slot]
            if self._seats > 1 and variable.name == "turn" and isinstance(value, int):
                value = (value - seat) % self._seats
            if not isinstance(value, tuple) or not isinstance(variable.start, tuple):
                numbers.append(_number(variable, value))
                continue
            if variable.owned or (self._seats > 1 and variable.name == "scores"):
                value = value[seat:] + value[:seat]
            width = len(variable.start) or len(self._columns)  # a tuple that starts empty may grow
            numbers += [*(_number(variable, entry) for entry in value), *[0] * width][:width]
        return np.array(numbers, np.float32).tobytes()


def _number(variable: Var, value: object) -> float:
    """A word becomes its place among the choices or, without any, a number made of its letters."""
    if isinstance(value, int):
        return max(-_LARGEST, min(value, _LARGEST))
    if value in (choices := list(variable.choices or ())):
        return choices.index(value)
    return int.from_bytes(str(value).encode()[:3], "big")
