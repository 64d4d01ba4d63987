"""A sitting at one game, saved as it goes."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Self

from cardtable import CardtableError, Game, Move, Ply, Position, Table

from . import saves
from .errors import StoreError
from .recipe import Recipe
from .record import Entry, Record, replay
from .saves import Bookmark, Effort, Header, Loaded, Progress
from .store import Store

PLAYER = 0
"""The seat whose results the statistics count."""
LONGEST_THOUGHT = 120.0
"""Seconds. The rest of a longer pause is not playing time."""


class Session:
    """Get one from `start`, `from_record` or `resume`. Use it from one thread at a time.

    Whatever a method changes is in the database when it returns. If that fails, play goes on:
    `take_warnings` says why, and the next change tries again.
    """

    table: Table
    """To read. Make changes through the session."""

    def __init__(self, store: Store, saved: Loaded, table: Table) -> None:
        self._database = store._database
        self._warnings: list[str] = []
        self._failing = False
        self._effort = Effort()
        self._adopt(saved, table)

    @classmethod
    def start(
        cls, store: Store, position: Position, deal: int | None = None, autoplay: bool = True
    ) -> Self:
        """A new game. Nothing is played automatically before the first move."""
        return cls.from_record(store, Record.of(Table(position), deal), autoplay)

    @classmethod
    def from_record(cls, store: Store, record: Record, autoplay: bool = True) -> Self:
        """Carry on from a record: as the saved game that stands just there, if there is one."""
        game, entries = record.game, list(record._entries)
        header = Header(
            id=saves.new_id(),
            recipe=Recipe.of(game),
            deal=record.deal,
            opening=str(record.opening),
            timed=not entries,
            lowest_best=game.goal.best == "lowest",
        )
        if entries and (twin := _twin(store, header, entries)):
            with suppress(StoreError):
                session = cls.resume(store, twin, game)
                session.autoplay = autoplay
                return session
        fresh = Loaded(header, Bookmark(header.id), entries, len(entries), autoplay, seconds=0)
        session = cls(store, fresh, record.table())
        session._save_moves()
        return session

    @classmethod
    def resume(cls, store: Store, id: str, game: Game | None = None) -> Self:
        """A saved game, with its own options. Python files are run only if `game` has them."""
        with store._database.reading() as connection:
            saved = saves.load(connection, id)
        return cls(store, saved, _restore(saved, lambda: saved.header.recipe.load(game)))

    @property
    def id(self) -> str:
        """What `resume` takes. It changes if this game parts from another program's copy."""
        return self._bookmark.id

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def deal(self) -> int | None:
        return self._header.deal

    @property
    def seconds(self) -> float:
        """The playing time, over all sittings."""
        return self._seconds + self._thinking_time()

    @property
    def autoplay(self) -> bool:
        """Whether safe cards go home, and a plain win is played out, after each move."""
        return self._autoplay

    @autoplay.setter
    def autoplay(self, wanted: bool) -> None:
        self._autoplay = wanted
        self._save()

    def play(self, move: Move | str) -> list[Ply]:
        """Make a move. Returns it and the automatic moves after it, all saved."""
        self._count_time()
        standing = len(self.table.history)
        self._played |= self.table.play(move).seat == PLAYER
        try:
            if self._autoplay:
                self.table.autoplay()
        finally:
            plies = list(self.table.history[standing:])
            self._entries[standing:] = map(Entry.of, plies)
            self._bookmark.stored = min(self._bookmark.stored, standing)
            self._save_moves()
        return plies

    def undo(self, seat: int | None = None) -> bool:
        """As `Table.undo`."""
        self._count_time()
        if undone := self.table.undo(seat):
            self._effort.undos += 1
            self._save_moves()
        return undone

    def redo(self, seat: int | None = None) -> bool:
        """As `Table.redo`."""
        self._count_time()
        if redone := self.table.redo(seat):
            self._save_moves()
        return redone

    def restart(self) -> None:
        """Go back to the opening. It is still the same game, and its clock runs on."""
        self._count_time()
        if self.table.history:
            self.table.restart()
            self._save_moves()

    def note_hint(self) -> None:
        """Count a hint that the player was given."""
        self._count_time()
        self._effort.hints += 1
        self._save()

    def abandon(self) -> None:
        """Give up. It is a loss, unless the game was won or the player never moved."""
        self._count_time()
        self._save(
            lambda connection, bookmark: saves.abandon(connection, self._header.id, bookmark)
        )

    def refresh(self) -> bool:
        """Catch up with another program's moves, as a new `table`. Returns whether there were any.

        It costs one look-up when there are none.
        """
        if self._unsaved:
            return False
        try:
            with self._database.reading() as connection:
                if saves.revision(connection, self.id) in (0, self._bookmark.revision):
                    return False
                saved = saves.load(connection, self.id)
            self._adopt(saved, _restore(saved, lambda: self.game))
        except StoreError:
            return False
        return True

    def record(self) -> Record:
        return Record.of(self.table, self.deal)

    def take_warnings(self) -> list[str]:
        """What the player should be told about saving, each thing once."""
        warnings, self._warnings = self._warnings, []
        return warnings

    def _adopt(self, saved: Loaded, table: Table) -> None:
        self.table = table
        self._header, self._bookmark, self._entries = saved.header, saved.bookmark, saved.entries
        self._autoplay, self._seconds = saved.autoplay, saved.seconds
        self._played = self._unsaved = False
        self._last_action = time.monotonic()

    def _thinking_time(self) -> float:
        if self.table.position.is_over:
            return 0.0
        return min(time.monotonic() - self._last_action, LONGEST_THOUGHT)

    def _count_time(self) -> None:
        spent = self._thinking_time()
        self._seconds += spent
        self._effort.seconds += spent
        self._last_action = time.monotonic()

    def _save_moves(self) -> None:
        self._unsaved = True
        self._save()

    def _save(self, also: Callable[[sqlite3.Connection, Bookmark], None] | None = None) -> None:
        """Write all that is not yet written, in one transaction."""
        bookmark, game_id = self._bookmark, self._header.id
        progress = self._progress() if self._unsaved else None
        try:
            with self._database.writing() as connection:
                if progress:
                    bookmark = saves.write_line(connection, self._header, bookmark, progress)
                saves.add_effort(connection, game_id, self._effort)
                saves.set_autoplay(connection, bookmark.id, self._autoplay)
                if progress:
                    saves.write_outcome(connection, game_id, progress)
                if also:
                    also(connection, bookmark)
        except StoreError as error:
            if not self._failing:
                self._warnings.append(f"This game is not being saved: {error}.")
            self._failing = True
            return
        if self._failing:
            self._warnings.append("Saving works again, and this game is up to date.")
        if bookmark.id != self.id:
            self._warnings.append(
                "This game was also played elsewhere. Both are kept; this one goes on as a copy."
            )
        self._bookmark, self._effort = bookmark, Effort()
        self._unsaved = self._failing = False

    def _progress(self) -> Progress:
        return Progress(
            entries=self._entries,
            standing=len(self.table.history),
            played=self._played,
            finished=self.table.position.is_won,
            outcome=_outcome(self.table.position),
            score=_score(self.table),
        )


def _outcome(position: Position) -> Literal["won", "lost"] | None:
    if PLAYER in position.winners:
        return "won"
    return "lost" if position.is_over else None


def _score(table: Table) -> int | None:
    """The score, if it can be compared with those of other games."""
    position = table.position
    if table.game.seats > 1:
        return position.scores[PLAYER] if position.is_won else None
    return table.score if position.is_over or table.game.goal.best != "lowest" else None


def _restore(saved: Loaded, load_game: Callable[[], Game]) -> Table:
    header = saved.header
    try:
        game = load_game()
        opening = game.deal(header.deal) if header.deal else None
        if opening is None or str(opening) != header.opening:
            opening = game.parse_position(header.opening)
        table = replay(opening, saved.entries[: saved.standing])
    except CardtableError as error:
        raise StoreError(
            f"the saved game of {header.recipe.game} is kept, but cannot be resumed: {error}"
        ) from error
    with suppress(CardtableError):  # redo reaches as far as the rules still allow
        for move, automatic in saved.entries[saved.standing :]:
            table.play(move, automatic=automatic)
    while len(table.history) > saved.standing:
        if not table.undo():
            table.restart()
    return table


def _twin(store: Store, header: Header, entries: list[Entry]) -> str | None:
    """The id of an unfinished game with this opening and these moves."""
    with suppress(StoreError), store._database.reading() as connection:
        for candidate in saves.unfinished(connection, header.recipe.game):
            if candidate.moves == len(entries):
                saved = saves.load(connection, candidate.id)
                start = (saved.header.recipe, saved.header.opening)
                same_moves = saved.entries[: saved.standing] == entries
                if same_moves and start == (header.recipe, header.opening):
                    return candidate.id
    return None
