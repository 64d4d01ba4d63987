"""Computer players. Each gets a view of the table and nothing else."""

from .hints import Hint, hint
from .loading import Bot, list_bots, load_bot
from .opponents import Opponents

__all__ = ["Bot", "Hint", "Opponents", "hint", "list_bots", "load_bot"]
