"""The browser table: a local server, and a page that draws any game from its layout."""

from .app import create_app
from .server import Server

__all__ = ["Server", "create_app"]
