"""Surveys: how many of a game's deals can be won."""

from .odds import Odds
from .surveying import survey

__all__ = ["Odds", "survey"]
