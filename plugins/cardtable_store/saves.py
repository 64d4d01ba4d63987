"""Saved games as rows.

A game's row holds its opening and what statistics need. A save is one line of play of that
game. There is a second only when two programs have made different moves, so it counts once.
"""

import json
import secrets
import sqlite3
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Literal

from attrs import asdict, define, frozen

from cardtable import quoted

from .errors import StoreError
from .recipe import Choices, Recipe
from .record import Entry

UNPLAYED_DAYS = 30
"""How long a deal is kept in which no move was made."""

_SAVES = "SELECT *, saves.id AS save_id FROM saves JOIN games ON games.id = game_id"


@frozen
class SavedGame:
    """A game that `Session.resume` can carry on."""

    id: str
    game: str
    options: Choices
    house_rules: tuple[str, ...]
    deal: int | None
    moves: int
    """How many moves stand."""
    seconds: float
    updated: datetime


@frozen
class Header:
    """What never changes in a game."""

    id: str
    recipe: Recipe
    deal: int | None
    opening: str
    timed: bool
    """Whether all of it was played here, so that it can set a best time."""
    lowest_best: bool


@define
class Bookmark:
    """What a session knows the database to hold."""

    id: str
    revision: int = 0
    """Rises whenever the moves or the place among them change."""
    stored: int = 0
    """How many of the session's first entries are there."""


@define
class Effort:
    """What is added to a game's totals."""

    seconds: float = 0.0
    hints: int = 0
    undos: int = 0


@frozen
class Progress:
    """Where a line of play stands."""

    entries: Sequence[Entry]
    """The moves that stand, then those that can be redone."""
    standing: int
    played: bool
    finished: bool
    outcome: Literal["won", "lost"] | None
    score: int | None


@frozen
class Loaded:
    header: Header
    bookmark: Bookmark
    entries: list[Entry]
    standing: int
    autoplay: bool
    seconds: float


def new_id() -> str:
    return secrets.token_hex(8)


def revision(connection: sqlite3.Connection, save_id: str) -> int:
    row = connection.execute("SELECT revision FROM saves WHERE id = ?", (save_id,)).fetchone()
    return row[0] if row else 0


def add_effort(connection: sqlite3.Connection, game_id: str, effort: Effort) -> None:
    connection.execute(
        """UPDATE games SET seconds = seconds + :seconds, hints = hints + :hints,
        undos = undos + :undos WHERE id = :id""",
        {"id": game_id, **asdict(effort)},
    )


def set_autoplay(connection: sqlite3.Connection, save_id: str, autoplay: bool) -> None:
    connection.execute("UPDATE saves SET autoplay = ? WHERE id = ?", (autoplay, save_id))


def write_line(
    connection: sqlite3.Connection, header: Header, known: Bookmark, progress: Progress
) -> Bookmark:
    """Write the new moves; or all of them under a new id, if another program got there first."""
    found = revision(connection, known.id)
    if not found or found != known.revision:
        known = Bookmark(new_id() if found else known.id)
        _add_game(connection, header)
        connection.execute("INSERT INTO saves (id, game_id) VALUES (?, ?)", (known.id, header.id))
    (key,) = connection.execute("SELECT key FROM saves WHERE id = ?", (known.id,)).fetchone()
    connection.execute("DELETE FROM moves WHERE save = ? AND number > ?", (key, known.stored))
    fresh = enumerate(progress.entries[known.stored :], known.stored + 1)
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?)", ((key, number, *entry) for number, entry in fresh)
    )
    connection.execute(
        "UPDATE saves SET revision = ?, standing = ?, finished = ?, updated = ? WHERE key = ?",
        (known.revision + 1, progress.standing, progress.finished, time.time(), key),
    )
    return Bookmark(known.id, known.revision + 1, len(progress.entries))


def write_outcome(connection: sqlite3.Connection, game_id: str, progress: Progress) -> None:
    """The first win is final. A loss stands only until the player undoes it or plays on."""
    connection.execute(
        """UPDATE games SET played = 1, outcome = :outcome, score = :score,
        decided = CASE WHEN :outcome IS NOT NULL THEN :now END,
        seconds_to_win = CASE WHEN :outcome = 'won' AND timed THEN seconds END
        WHERE id = :id AND (played OR :played) AND outcome IS NOT 'won'""",
        {"id": game_id, "now": time.time(), **asdict(progress, recurse=False)},
    )


def abandon(connection: sqlite3.Connection, game_id: str, known: Bookmark) -> None:
    """Give up, unless another program has played on since."""
    closed = connection.execute(
        "UPDATE saves SET finished = 1 WHERE id = ? AND revision = ?", (known.id, known.revision)
    )
    if closed.rowcount:
        connection.execute(
            """UPDATE games SET outcome = 'lost', decided = ?
            WHERE id = ? AND played AND outcome IS NULL""",
            (time.time(), game_id),
        )


def load(connection: sqlite3.Connection, save_id: str) -> Loaded:
    row = connection.execute(f"{_SAVES} WHERE saves.id = ?", (save_id,)).fetchone()
    if row is None:
        raise StoreError(f"there is no saved game {quoted(save_id)}")
    header = Header(
        row["game_id"],
        recipe_in(row),
        row["deal"],
        row["opening"],
        row["timed"],
        row["lowest_best"],
    )
    moves = connection.execute(
        "SELECT number, move, automatic FROM moves WHERE save = ? ORDER BY number", (row["key"],)
    ).fetchall()
    if len(moves) < max(row["standing"], moves[-1]["number"] if moves else 0):
        raise StoreError(f"the saved game of {row['game']} is damaged: moves are missing")
    entries = [Entry(move, bool(automatic)) for _, move, automatic in moves]
    bookmark = Bookmark(save_id, row["revision"], len(entries))
    return Loaded(header, bookmark, entries, row["standing"], bool(row["autoplay"]), row["seconds"])


def unfinished(connection: sqlite3.Connection, game: str | None) -> list[SavedGame]:
    rows = connection.execute(
        f"""{_SAVES} WHERE NOT finished AND (played OR standing) AND game = coalesce(?, game)
        ORDER BY updated DESC, key DESC""",
        (game,),
    )
    return [_saved_game(row) for row in rows]


def recipe_in(row: sqlite3.Row) -> Recipe:
    options, house_rules = _json(row["options"], dict), _json(row["house_rules"], list)
    return Recipe(row["game"], options, tuple(house_rules), row["rules"])


def _json(text: str, kind: type) -> Any:
    try:
        if isinstance(value := json.loads(text), kind):
            return value
    except (TypeError, ValueError):
        pass
    raise sqlite3.DatabaseError("a game's settings are unreadable")


def _saved_game(row: sqlite3.Row) -> SavedGame:
    recipe = recipe_in(row)
    return SavedGame(
        id=row["save_id"],
        game=recipe.game,
        options=recipe.options,
        house_rules=recipe.house_rules,
        deal=row["deal"],
        moves=row["standing"],
        seconds=row["seconds"],
        updated=datetime.fromtimestamp(row["updated"], UTC),
    )


def _add_game(connection: sqlite3.Connection, header: Header) -> None:
    _forget_unplayed(connection)
    recipe = header.recipe
    settings = (json.dumps(recipe.options), json.dumps(recipe.house_rules), recipe.rules)
    start = (header.deal, header.opening, header.timed, header.lowest_best)
    connection.execute(
        """INSERT OR IGNORE INTO games
        (id, game, options, house_rules, rules, deal, opening, timed, lowest_best)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (header.id, recipe.game, *settings, *start),
    )


def _forget_unplayed(connection: sqlite3.Connection) -> None:
    stale = connection.execute(
        "SELECT key, game_id FROM saves WHERE revision = 1 AND NOT standing AND updated < ?",
        (time.time() - UNPLAYED_DAYS * 24 * 3600,),
    )
    for key, game_id in stale.fetchall():
        if connection.execute("DELETE FROM games WHERE id = ? AND NOT played", (game_id,)).rowcount:
            connection.execute("DELETE FROM saves WHERE key = ?", (key,))
