"""A game in play: turns, undo, the clock, outcomes and help, for any front end to draw."""

from .advice import Advice
from .game_in_play import GameInPlay
from .names import seat_name, side_name
from .narration import cards_received, narrate
from .results import ScoreSheet, SheetRow, clock_text, result_text, score_sheet, statistics_rows
from .searches import choose_deal, find_hint, find_review, find_short_solution

__all__ = [
    "Advice",
    "GameInPlay",
    "ScoreSheet",
    "SheetRow",
    "cards_received",
    "choose_deal",
    "clock_text",
    "find_hint",
    "find_review",
    "find_short_solution",
    "narrate",
    "result_text",
    "score_sheet",
    "seat_name",
    "side_name",
    "statistics_rows",
]
