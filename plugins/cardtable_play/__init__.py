"""A game in play: turns, undo, the clock, outcomes and help, for any front end to draw."""

from .advice import find_hint, find_review
from .game_in_play import GameInPlay
from .narration import narrate, result_text
from .results import clock_text, statistics_rows

__all__ = [
    "GameInPlay",
    "clock_text",
    "find_hint",
    "find_review",
    "narrate",
    "result_text",
    "statistics_rows",
]
