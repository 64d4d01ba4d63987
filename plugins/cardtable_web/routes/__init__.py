"""The routes under /api. No game's code runs on the event loop, so no table waits for another."""

from .games import GameRoutes
from .tables import TableRoutes

__all__ = ["GameRoutes", "TableRoutes"]
