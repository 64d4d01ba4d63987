"""The user's saved games and statistics."""

import os
from pathlib import Path
from typing import Self

import platformdirs

from cardtable import Game, OptionError

from . import saves
from .database import Database
from .errors import StoreError
from .recipe import Recipe
from .saves import SavedGame
from .statistics import Statistics, gather

FILE_NAME = "cardtable.sqlite3"


class Store:
    """One database, which threads and programs may share. It is made when first written."""

    def __init__(self, path: str | Path | None = None) -> None:
        self.path = (Path(path) if path else _home() / FILE_NAME).absolute()
        self._database = Database(self.path)

    def unfinished(self, game: Game | None = None) -> list[SavedGame]:
        """The games to carry on, newest first. There are none if the database is unreadable.

        With `game`: those that have its house rules, and its options that are not defaults.
        """
        try:
            with self._database.reading() as connection:
                found = saves.unfinished(connection, Recipe.of(game).game if game else None)
        except StoreError:
            return []
        return [saved for saved in found if game is None or _fits(saved, game)]

    def statistics(self, name: str | None = None) -> list[Statistics]:
        """The results of every game or the named one, for each choice of options."""
        with self._database.reading() as connection:
            return gather(connection, name)

    def check(self) -> None:
        """Raise `StoreError` if the database cannot be read."""
        with self._database.reading():
            pass

    def close(self) -> None:
        """Let go of the file. Nothing is lost without this."""
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _home() -> Path:
    if home := os.environ.get("CARDTABLE_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path's raises for an unknown user)
    return platformdirs.user_data_path("cardtable", appauthor=False)


def _fits(saved: SavedGame, game: Game) -> bool:
    try:
        return Recipe(saved.game, saved.options, saved.house_rules).difference(game) is None
    except OptionError:
        return True  # resuming it will say which value is gone
