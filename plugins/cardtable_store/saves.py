"""Saved games as rows.

A game's row holds its opening and what statistics need. A save is one sequence of moves in that
game. A game has a second save only when two programs have made different moves in it, and it
still counts once in the statistics.
"""

import json
import secrets
import sqlite3
import time
from collections.abc import Sequence
from typing import Literal

from attrs import asdict, define, frozen

from cardtable import quoted

from .errors import StoreError
from .game_reference import GameReference
from .record import Entry
from .rows import checked, reference_in

UNPLAYED_DAYS = 30
"""How long a deal is kept in which no move was made."""

SAVES = "SELECT *, saves.id AS save_id FROM saves JOIN games ON games.id = game_id"


@frozen
class Header:
    """What never changes in a game."""

    id: str
    reference: GameReference
    deal: int | str | None
    opening: str
    timed: bool
    """Whether it was played here from the start, so that it can set a best time."""
    lowest_best: bool
    people: tuple[int, ...]
    """The seats that no bot plays."""


@define
class Checkpoint:
    """What a session knows the database to hold."""

    id: str
    revision: int = 0
    """Rises whenever the moves or the place among them change."""
    stored: int = 0
    """How many of the session's moves, from the first, are in the database."""


@define
class Totals:
    """What is added to a game's totals."""

    seconds: float = 0.0
    hints: int = 0
    undos: int = 0


@frozen
class Line:
    """A line of play, as it is to be written."""

    entries: Sequence[Entry]
    """The moves that have been made, followed by those that can be redone."""
    standing: int
    """How many of the entries have been made."""
    revision: int
    played: bool
    finished: bool
    outcome: Literal["won", "lost"] | None
    score: int | None
    saw_solution: bool


@frozen
class Save:
    """A line of play, as it was read."""

    header: Header
    checkpoint: Checkpoint
    entries: list[Entry]
    standing: int
    autoplay: bool
    seconds: float = 0
    played: bool = False
    won: bool = False
    finished: bool = False


def new_id() -> str:
    return secrets.token_hex(8)


def state(connection: sqlite3.Connection, save_id: str) -> tuple[int, bool]:
    """A save's revision, or 0 if there is none, and whether it is finished."""
    found = connection.execute("SELECT revision, finished FROM saves WHERE id = ?", (save_id,))
    revision, finished = found.fetchone() or (0, False)
    return revision, bool(finished)


def add_totals(connection: sqlite3.Connection, game_id: str, totals: Totals) -> None:
    connection.execute(
        """UPDATE games SET seconds = seconds + :seconds, hints = hints + :hints,
        undos = undos + :undos WHERE id = :id""",
        {"id": game_id, **asdict(totals)},
    )


def set_autoplay(connection: sqlite3.Connection, save_id: str, autoplay: bool) -> None:
    connection.execute("UPDATE saves SET autoplay = ? WHERE id = ?", (autoplay, save_id))


def set_stuck(connection: sqlite3.Connection, known: Checkpoint) -> None:
    connection.execute(
        "UPDATE saves SET stuck = 1 WHERE id = ? AND revision = ?", (known.id, known.revision)
    )


def write_line(
    connection: sqlite3.Connection, header: Header, known: Checkpoint, line: Line
) -> Checkpoint:
    """Write the new moves; or all of them under a new id, if another program got there first."""
    found, _ = state(connection, known.id)
    if not found or found != known.revision:
        known = Checkpoint(new_id() if found else known.id)
        _add_game(connection, header)
        connection.execute("INSERT INTO saves (id, game_id) VALUES (?, ?)", (known.id, header.id))
    (key,) = connection.execute("SELECT key FROM saves WHERE id = ?", (known.id,)).fetchone()
    connection.execute("DELETE FROM moves WHERE save = ? AND number > ?", (key, known.stored))
    fresh = enumerate(line.entries[known.stored :], known.stored + 1)
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?)", ((key, n, *entry) for n, entry in fresh)
    )
    connection.execute(
        """UPDATE saves SET revision = ?, standing = ?, finished = ?, stuck = 0, updated = ?
        WHERE key = ?""",
        (line.revision, line.standing, line.finished, time.time(), key),
    )
    return Checkpoint(known.id, line.revision, len(line.entries))


def write_outcome(connection: sqlite3.Connection, game_id: str, line: Line) -> None:
    """The first win is final. A loss stands only until the player undoes it or plays on."""
    if line.saw_solution:
        connection.execute("UPDATE games SET timed = 0 WHERE id = ?", (game_id,))
    connection.execute(
        """UPDATE games SET played = 1, outcome = :outcome, score = :score,
        decided = CASE WHEN :outcome IS NOT NULL THEN :now END,
        seconds_to_win = CASE WHEN :outcome = 'won' AND timed THEN seconds END
        WHERE id = :id AND (played OR :played) AND outcome IS NOT 'won'""",
        {"id": game_id, "now": time.time(), **asdict(line, recurse=False)},
    )


def abandon(connection: sqlite3.Connection, game_id: str, known: Checkpoint) -> None:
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


def find(connection: sqlite3.Connection, save_id: str) -> sqlite3.Row | None:
    if not save_id.isascii():  # no id is, and SQLite refuses some such text
        return None
    return next(connection.execute(f"{SAVES} WHERE saves.id = ?", (save_id,)), None)


def load(connection: sqlite3.Connection, save_id: str) -> Save:
    if (stored := find(connection, save_id)) is None:
        raise StoreError(f"there is no saved game {quoted(save_id)}")
    if (row := checked(stored)) is None:
        raise StoreError(f"the saved game {quoted(save_id)} is damaged")
    found = connection.execute("SELECT * FROM moves WHERE save = ? ORDER BY number", (row["key"],))
    stored_moves = list(map(checked, found))
    moves = [m for n, m in enumerate(stored_moves, 1) if m is not None and m["number"] == n]
    if len(moves) < max(row["standing"], len(stored_moves)):
        raise StoreError(f"the saved game of {row['game']} is damaged: moves are missing")
    start = (row["deal"], row["opening"], row["timed"], row["lowest_best"], tuple(row["seats"]))
    return Save(
        header=Header(row["game_id"], reference_in(row), *start),
        checkpoint=Checkpoint(save_id, row["revision"], len(moves)),
        entries=[Entry(m["move"], bool(m["automatic"]), bool(m["by_solver"])) for m in moves],
        standing=row["standing"],
        autoplay=bool(row["autoplay"]),
        seconds=row["seconds"],
        played=bool(row["played"]),
        won=row["outcome"] == "won",
        finished=bool(row["finished"]),
    )


def _add_game(connection: sqlite3.Connection, header: Header) -> None:
    _forget_unplayed(connection)
    reference = header.reference
    lists = (reference.options, reference.house_rules, reference.files, header.people)
    named = (header.id, reference.game, reference.title, reference.rules)
    start = (header.deal, header.opening, header.timed, header.lowest_best)
    connection.execute(
        """INSERT OR IGNORE INTO games (id, game, title, rules, options, house_rules, files, seats,
        deal, opening, timed, lowest_best) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (*named, *map(json.dumps, lists), *start),
    )


def _forget_unplayed(connection: sqlite3.Connection) -> None:
    stale = connection.execute(
        "SELECT key, game_id FROM saves WHERE revision = 1 AND NOT standing AND updated < ?",
        (time.time() - UNPLAYED_DAYS * 24 * 3600,),
    )
    for key, game_id in stale.fetchall():
        if connection.execute("DELETE FROM games WHERE id = ? AND NOT played", (game_id,)).rowcount:
            connection.execute("DELETE FROM saves WHERE key = ?", (key,))
