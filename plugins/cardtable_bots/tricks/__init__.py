"""Playing trick games in a fast model, which is built from what the game declares."""

from .matching import model_for
from .rules_of_thumb import rule_of_thumb
from .search import Search

__all__ = ["Search", "model_for", "rule_of_thumb"]
