"""The strong player's own fast model of Hearts, for games that are found to play by it."""

from .recognising import is_regular, recognise
from .search import Search

__all__ = ["Search", "is_regular", "recognise"]
