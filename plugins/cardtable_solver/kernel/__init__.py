"""The compiled engine: reads a game's declarations into tables, and searches them in C."""

from .engine import kernel_moves, search, why_no_kernel

__all__ = ["kernel_moves", "search", "why_no_kernel"]
