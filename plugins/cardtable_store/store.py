"""The user's saved games and statistics."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from attrs import frozen

from cardtable import Game, OptionError

from . import saves
from .database import Database
from .errors import StoreError
from .game_reference import GameReference, Options, plain_name, short_name
from .location import default_path
from .rows import Row, checked, reference_in, undamaged
from .statistics import Statistics, add_up


@frozen
class SavedGame:
    """A game that `Session.resume` can open."""

    id: str
    game: str
    options: Options
    house_rules: tuple[str, ...]
    deal: int | str | None
    moves: int
    """How many moves have been made and not undone."""
    seconds: float
    updated: datetime
    title: str = ""
    people: tuple[int, ...] = (0,)
    """The seats that no bot plays."""
    dead: bool = False
    """Whether it has ended, or has no progress left, so that only undo could carry it on."""


class Store:
    """One database, which threads and programs may share. It is made when first written."""

    def __init__(self, path: str | Path | None = None) -> None:
        self.path = (Path(path) if path else default_path()).absolute()
        self._database = Database(self.path)
        self._met_damage = self._warned = False

    def unfinished(self, game: Game | None = None) -> list[SavedGame]:
        """The games to carry on, newest first. There are none if the database is unreadable.

        With `game`: those that have its house rules, and its options that are not defaults.
        """
        rows = self._saves("NOT finished AND (played OR standing)", game)
        return list(map(_saved_game, rows))

    def latest(self, game: Game, deal: int | str) -> SavedGame | None:
        """The newest save of this deal with exactly these rules, finished or not."""
        wanted = GameReference.of(game)
        for row in self._saves("deal = :deal", game, deal=deal):
            defaults = {option.name: option.default for option in game.offered_options}
            same_rules = len(row["house_rules"]) == len(wanted.house_rules)
            if same_rules and defaults | row["options"] == wanted.options:
                return _saved_game(row)
        return None

    def saved(self, id: str) -> SavedGame | None:
        """The save with this id, finished or not. None if there is none that can be read."""
        try:
            with self._database.reading() as connection:
                stored = saves.find(connection, id)
        except StoreError:
            return None
        return _saved_game(row) if stored and (row := checked(stored)) else None

    def statistics(self, name: str | Game | None = None) -> list[Statistics]:
        """The results of every game or of one, for each choice of options.

        A name covers every game and file that is so called. A `Game` covers only itself.
        """
        with self._database.reading() as connection:
            stored = connection.execute("SELECT * FROM games WHERE played ORDER BY decided, rowid")
            rows = undamaged(stored, self._note_damage)
        if isinstance(name, Game):
            wanted = GameReference.of(name)
            rows = [row for row in rows if row["game"] == wanted.game]
            rows = [row for row in rows if reference_in(row).may_be_from(wanted)]
        elif name is not None:
            rows = [
                row for row in rows if plain_name(name) in (row["game"], short_name(row["game"]))
            ]
        return add_up(rows)

    def check(self) -> None:
        """Raise `StoreError` if the database cannot be read."""
        with self._database.reading():
            pass

    def take_warnings(self) -> list[str]:
        """A sentence, given once, if damaged rows have been left out."""
        if self._warned or not self._met_damage:
            return []
        self._warned = True
        return [f"{self.path} holds a damaged game, which is left out. The others are intact."]

    def close(self) -> None:
        """Close the file. Everything is saved even if this is never called."""
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _saves(self, condition: str, game: Game | None, **values: object) -> list[Row]:
        wanted = GameReference.of(game) if game else None
        query = f"""{saves.SAVES} WHERE {condition} AND game = coalesce(:game, game)
            ORDER BY updated DESC, key DESC"""
        try:
            with self._database.reading() as connection:
                stored = connection.execute(query, {"game": wanted and wanted.game, **values})
                rows = undamaged(stored, self._note_damage)
        except StoreError:
            return []
        if game is None or wanted is None:
            return rows
        return [row for row in rows if _fits(reference_in(row), game, wanted)]

    def _note_damage(self) -> None:
        self._met_damage = True


def _fits(saved: GameReference, game: Game, wanted: GameReference) -> bool:
    try:
        return saved.may_be_from(wanted) and saved.difference(game) is None
    except OptionError:
        return True  # resuming it will say which value is gone


def _saved_game(row: Row) -> SavedGame:
    return SavedGame(
        id=row["save_id"],
        game=row["game"],
        options=row["options"],
        house_rules=tuple(row["house_rules"]),
        deal=row["deal"],
        moves=row["standing"],
        seconds=row["seconds"],
        updated=datetime.fromtimestamp(row["updated"], UTC),
        title=row["title"] or row["game"],
        people=tuple(row["seats"]),
        dead=bool(row["finished"] or row["stuck"] or row["outcome"] == "lost"),
    )
