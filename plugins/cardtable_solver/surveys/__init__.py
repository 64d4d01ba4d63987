"""Surveys: how many of a game's deals can be won."""

from .odds import Comparison, Odds, compare
from .surveying import survey

__all__ = ["Comparison", "Odds", "compare", "survey"]
