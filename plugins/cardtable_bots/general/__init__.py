"""Playing any game of several seats by its own rules, on sampled deals."""

from .search import greedy_move, searched_move

__all__ = ["greedy_move", "searched_move"]
