"""The compiled engine: reads a game's declarations into tables, and searches them in C.

model, vocabulary, pile_sizes, translation  the rules as plain numbers
symmetry, talon, foundations, building,
deadlocks, prunings                         what a search may leave out, and why
features, styles, weights                   what a search tries first
plans, start                                a game and a position, as `native` takes them
beams, portfolio, short_wins, advice,
engine                                      the searches, put together
"""

from .advice import endless_talon, quick_search, ways_to_uncover
from .engine import interchangeable_piles, kernel_moves, search, why_no_kernel

__all__ = [
    "endless_talon",
    "interchangeable_piles",
    "kernel_moves",
    "quick_search",
    "search",
    "ways_to_uncover",
    "why_no_kernel",
]
