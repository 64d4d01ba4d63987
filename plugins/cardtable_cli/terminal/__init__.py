"""Play in a terminal. Any game is drawn from its layout."""

from .screen import draw_table, show_table

__all__ = ["draw_table", "show_table"]
