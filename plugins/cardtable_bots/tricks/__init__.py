"""Playing trick games in a fast model, which is built from what the game declares."""

from .beginner import beginners_move
from .matching import model_for
from .search import TrickSearch

__all__ = ["TrickSearch", "beginners_move", "model_for"]
