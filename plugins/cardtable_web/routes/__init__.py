"""The routes under /api."""

from .games import GameRoutes
from .tables import TableRoutes

__all__ = ["GameRoutes", "TableRoutes"]
