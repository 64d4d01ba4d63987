"""Fair hints: advice that depends only on what the player has seen."""

from .suggesting import suggest

__all__ = ["suggest"]
