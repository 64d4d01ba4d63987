"""Computer players. Each gets a view of the table and nothing else."""

from .hints import Hint, hint
from .loading import Bot, list_bots, load_bot
from .matches import MatchError, MatchResult, Standing, play_match
from .opponents import Opponents

__all__ = [
    "Bot",
    "Hint",
    "MatchError",
    "MatchResult",
    "Opponents",
    "Standing",
    "hint",
    "list_bots",
    "load_bot",
    "play_match",
]
