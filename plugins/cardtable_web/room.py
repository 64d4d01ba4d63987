"""The open tables, and how a saved game or a new deal comes to be at one."""

import secrets
import threading
import time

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
        """The game `saved`, the newest that fits, or else a new one; and what to say of that."""
        with self._lock:
            saved = saved or self._newest(game, deal)
            current = [s for s in reversed(self._sittings.values()) if s.revision == revision]
            for sitting in current:
                if sitting.name == name and _is_wanted(sitting.session, game, deal, saved):
                    return sitting, []
            notices = []
            self._make_room()
            try:
                if saved:
                    return self._seat(name, Session.resume(self._store, saved, game), revision), []
            except StoreError as error:
                notices.append(str(error))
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

    def _newest(self, game: Game, deal: int | None) -> str | None:
        saves = self._store.unfinished(game)
        return next((s.id for s in saves if deal is None or _is_exactly(s, game, deal)), None)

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


def _is_exactly(saved: SavedGame, game: Game, deal: int) -> bool:
    """A numbered deal's address is exact: an option that it leaves out is at its default."""
    options = {o.name: saved.options.get(o.name, o.default) for o in game.offered_options}
    alike = options == game.options and len(saved.house_rules) == len(game.house_rules)
    return alike and saved.deal == deal


def _is_wanted(session: Session, game: Game, deal: int | None, saved: str | None) -> bool:
    """A table may be open with no save to find: no move has been made, or saving has failed."""
    if saved:
        return session.id == saved
    fits = session.game == game and deal in (None, session.deal)
    return fits and not session.table.position.is_won
