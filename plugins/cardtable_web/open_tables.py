"""The open tables. A table has the id of its saved game, so a closed one can be reopened."""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from cardtable import CardtableError
from cardtable_play import GameInPlay
from cardtable_store import SavedGame, Store, StoreError, short_name

from . import limits
from .bodies import Refused
from .game_registry import GameRegistry
from .open_table import OpenTable
from .requested_game import RequestedGame
from .threads import run_guarded


class OpenTables:
    def __init__(self, store: Store, games: GameRegistry) -> None:
        self._store, self._games = store, games
        self._tables: dict[str, OpenTable] = {}
        self._lock = threading.Lock()

    async def get(self, id: str) -> OpenTable:
        if table := self._find_open(id):
            return table
        with suppress(StoreError):
            if saved := await run_guarded(self._store.saved, id):
                return await run_guarded(self._resume, saved)
        raise Refused(404, "that table is closed; open the game again")

    async def carry_on(self, wanted: RequestedGame, notices: list[str]) -> OpenTable | None:
        """The requested game, if it was begun. Adds to `notices` why a save cannot be resumed."""
        saves: list[SavedGame] = await run_guarded(list, self._candidates(wanted, notices))
        for saved in saves:
            try:
                table = self._find_open(saved.id) or await run_guarded(self._resume, saved)
            except StoreError as error:
                notices += [str(error)] if saved.moves or wanted.saved else []
                if wanted.deal is not None:
                    return None
                continue
            if wanted.saved or await table.run(lambda table: table.play.outcome) != "given up":
                return table
        # A game that the store failed to save can be found only among the open tables.
        unsaved = (
            t for t in self._all() if wanted.fits_unsaved(t) and not self._store.saved(t.play.id)
        )
        return await run_guarded(next, unsaved, None)

    def add(self, name: str, play: GameInPlay, revision: str | None) -> OpenTable:
        with self._lock:
            # Close the tables that were loaded before the author last saved the file.
            self._tables = {key: t for key, t in self._tables.items() if t.revision == revision}
            if play.id not in self._tables:
                self._make_room()
            return self._tables.setdefault(play.id, OpenTable(name, play, revision))

    def close(self, table: OpenTable) -> None:
        with self._lock:
            self._tables = {key: t for key, t in self._tables.items() if t is not table}

    async def pause_all(self) -> None:
        """Save the clocks, as the server stops."""
        for table in self._all():
            with suppress(CardtableError):
                if table.play.clock_runs_for:
                    await table.run(lambda table: table.play.pause())

    def _all(self) -> list[OpenTable]:
        with self._lock:
            return list(reversed(self._tables.values()))

    def _find_open(self, id: str) -> OpenTable | None:
        # A game gets a new id if another program makes different moves in it.
        table = self._tables.get(id) or next((t for t in self._all() if t.play.id == id), None)
        return table if table and table.revision == self._games.revision else None

    def _candidates(self, wanted: RequestedGame, notices: list[str]) -> Iterator[SavedGame]:
        if wanted.saved:
            if saved := self._store.saved(wanted.saved):
                yield saved
            else:
                notices.append(f"there is no saved game {wanted.saved!r}")
            return
        if wanted.table and (saved := self._store.saved(wanted.table)) and wanted.fits(saved):
            yield saved
        if wanted.deal is not None and (saved := self._store.latest(wanted.game, wanted.deal)):
            yield saved
        else:
            unfinished = self._store.unfinished(wanted.game)
            yield from (saved for saved in unfinished if wanted.fits(saved) and not saved.dead)

    def _resume(self, saved: SavedGame) -> OpenTable:
        revision, name = self._games.revision, short_name(saved.game)
        try:
            game = self._games.load(name, saved.options, map(short_name, saved.house_rules))
        except CardtableError as error:
            raise StoreError(f"the saved game is kept, but cannot be resumed: {error}") from error
        return self.add(name, GameInPlay.resume(self._store, saved.id, game), revision)

    def _make_room(self) -> None:
        if len(self._tables) < limits.OPEN_TABLES:
            return
        id, idlest = min(self._tables.items(), key=lambda item: item[1].last_used)
        if time.monotonic() - idlest.last_used < limits.IDLE_SECONDS:
            raise Refused(429, f"all {limits.OPEN_TABLES} tables are in use; try again later")
        del self._tables[id]
