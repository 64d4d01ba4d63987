"""The compiled engine: reads a game's declarations into tables, and searches them in C."""

from .engine import interchangeable_piles, kernel_moves, search, why_no_kernel

__all__ = ["interchangeable_piles", "kernel_moves", "search", "why_no_kernel"]
