"""The open tables, and how a saved game or a new deal comes to be at one."""

import secrets
import threading
import time
from collections.abc import Iterator

from cardtable import LAST_DEAL, Game
from cardtable_store import SavedGame, Session, Store, StoreError

from . import limits
from .bodies import Refused
from .sitting import Sitting


class Room:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._sittings: dict[str, Sitting] = {}
        self._lock = threading.Lock()

    def __getitem__(self, table: str) -> Sitting:
        if (sitting := self._sittings.get(table)) is None:
            raise Refused(404, "that table is closed; open the game again")
        return sitting

    def carry_on(
        self, name: str, game: Game, revision: str | None, deal: int | None, saved: str | None
    ) -> tuple[Sitting, list[str]]:
        """The newest unfinished game that fits, or else a new one; and what to tell the player."""
        with self._lock:
            notices = []
            if found := next(self._unfinished(game, deal, saved), None):
                for sitting in self._sittings.values():
                    if (sitting.session.id, sitting.revision) == (found.id, revision):
                        return sitting, []
                self._make_room()
                try:
                    return self._seat(
                        name, Session.resume(self._store, found.id, game), revision
                    ), []
                except StoreError as error:
                    notices.append(str(error))
            elif unsaved := self._still_open(game, revision, deal):
                return unsaved, []
            elif saved:
                notices.append("that saved game is finished or gone, so here is a new deal")
            return self._deal(name, game, revision, deal), notices

    def start(
        self, name: str, game: Game, revision: str | None, deal: int | None, replaces: str | None
    ) -> Sitting:
        """A new game. The one that it `replaces` is given up."""
        game.deal(1 if deal is None else deal)  # if this fails, the old game must stand
        with self._lock:
            if old := self._sittings.pop(replaces or "", None):
                old.abandon()
            return self._deal(name, game, revision, deal)

    def _unfinished(self, game: Game, deal: int | None, saved: str | None) -> Iterator[SavedGame]:
        for each in self._store.unfinished(game):
            # A numbered deal's address is exact: what it leaves out is at its default.
            alike = each.options == game.options and len(each.house_rules) == len(game.house_rules)
            if each.id == saved if saved else deal is None or (alike and each.deal == deal):
                yield each

    def _still_open(self, game: Game, revision: str | None, deal: int | None) -> Sitting | None:
        """A table that the store has not been able to save."""
        for sitting in reversed(self._sittings.values()):
            session = sitting.session
            fits = (session.game, session.deal, sitting.revision) == (game, deal, revision)
            if fits and not session.table.position.is_won:
                return sitting
        return None

    def _deal(self, name: str, game: Game, revision: str | None, deal: int | None) -> Sitting:
        self._make_room()
        deal = secrets.randbelow(LAST_DEAL) + 1 if deal is None else deal
        return self._seat(name, Session.start(self._store, game.deal(deal), deal), revision)

    def _seat(self, name: str, session: Session, revision: str | None) -> Sitting:
        sitting = Sitting(name, session, revision)
        # Tables of the rules as they were before an author's last save make way.
        current = {key: s for key, s in self._sittings.items() if s.revision == revision}
        self._sittings = current | {sitting.id: sitting}
        return sitting

    def _make_room(self) -> None:
        if len(self._sittings) < limits.OPEN_TABLES:
            return
        idlest = min(self._sittings.values(), key=lambda sitting: sitting.last_used)
        if time.monotonic() - idlest.last_used < limits.IDLE_SECONDS:
            raise Refused(429, f"all {limits.OPEN_TABLES} tables are in use; try again later")
        del self._sittings[idlest.id]
