"""Shuffles that give the same order on every platform, for ever. Deal numbers depend on them."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

LAST_DEAL = 2**31 - 1

_T = TypeVar("_T")
_WORD = 2**64 - 1


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = mixed = (state + 0x9E3779B97F4A7C15) & _WORD
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _WORD
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _WORD
        yield mixed ^ mixed >> 31


def _microsoft_rand(state: int) -> Iterator[int]:
    while True:
        state = (214013 * state + 2531011) % 2**31
        yield state >> 16


def _draw_all(items: Sequence[_T], numbers: Iterator[int]) -> list[_T]:
    left, drawn = list(items), []
    while left:
        index = next(numbers) % len(left)
        left[index], left[-1] = left[-1], left[index]
        drawn.append(left.pop())
    return drawn


def standard_shuffle(items: Sequence[_T], seed: int, salt: int = 0) -> list[_T]:
    """Each salt gives a further, unrelated shuffle for the same seed."""
    return _draw_all(items, _splitmix64(seed + (salt << 32)))


def microsoft_shuffle(items: Sequence[_T], seed: int) -> list[_T]:
    return _draw_all(items, _microsoft_rand(seed))
