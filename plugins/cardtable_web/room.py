"""The open tables, and how a saved game or a new deal comes to be at one."""

import secrets
import threading
import time
from collections.abc import Collection, Mapping

from attrs import frozen

from cardtable import LAST_DEAL, Game
from cardtable_store import Session, Store

from . import limits
from .bodies import Refused
from .sitting import Sitting


@frozen
class Wanted:
    """What an address asks for."""

    name: str
    game: Game
    revision: str | None
    """That of the author's files, when the game was loaded."""
    options_named: Collection[str]
    deal: int | None
    saved: str | None

    def fits(self, options: Mapping[str, object], house_rules: int, deal: int | None) -> bool:
        """An address with a deal is exact. One without leaves open whatever it does not name."""
        exact, game = self.deal is not None, self.game
        settled = (o for o in game.offered_options if exact or o.name in self.options_named)
        alike = all(options.get(o.name, o.default) == game.options[o.name] for o in settled)
        return alike and (not exact or (deal, house_rules) == (self.deal, len(game.house_rules)))


class Room:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._sittings: dict[str, Sitting] = {}
        self._lock = threading.Lock()

    def __getitem__(self, table: str) -> Sitting:
        if (sitting := self._sittings.get(table)) is None:
            raise Refused(404, "that table is closed; open the game again")
        return sitting

    def carry_on(self, wanted: Wanted) -> Sitting | None:
        """The newest unfinished game that fits. `StoreError` if it cannot be resumed."""
        with self._lock:
            saved = wanted.saved or self._newest_save(wanted)
            for sitting in reversed(self._sittings.values()):
                if _is_at(sitting, wanted, saved):
                    return sitting
            if saved is None:
                return None
            self._make_room()
            return self._seat(wanted, Session.resume(self._store, saved, wanted.game))

    def start(self, wanted: Wanted, replaces: str | None) -> Sitting:
        """A new game. The one at the table that it `replaces` is given up."""
        deal = secrets.randbelow(LAST_DEAL) + 1 if wanted.deal is None else wanted.deal
        opening = wanted.game.deal(deal)
        if old := self._sittings.get(replaces or ""):
            old.abandon()
        with self._lock:
            self._sittings.pop(replaces or "", None)
            self._make_room()
            return self._seat(wanted, Session.start(self._store, opening, deal))

    def _newest_save(self, wanted: Wanted) -> str | None:
        saves = self._store.unfinished(wanted.game)
        return next(
            (s.id for s in saves if wanted.fits(s.options, len(s.house_rules), s.deal)), None
        )

    def _seat(self, wanted: Wanted, session: Session) -> Sitting:
        sitting = Sitting(wanted.name, session, wanted.revision)
        # Tables of the rules as they were before an author's last save make way.
        current = {key: s for key, s in self._sittings.items() if s.revision == wanted.revision}
        self._sittings = current | {sitting.id: sitting}
        return sitting

    def _make_room(self) -> None:
        if len(self._sittings) < limits.OPEN_TABLES:
            return
        idlest = min(self._sittings.values(), key=lambda sitting: sitting.last_used)
        if time.monotonic() - idlest.last_used < limits.IDLE_SECONDS:
            raise Refused(429, f"all {limits.OPEN_TABLES} tables are in use; try again later")
        del self._sittings[idlest.id]


def _is_at(sitting: Sitting, wanted: Wanted, saved: str | None) -> bool:
    session = sitting.session
    if (sitting.name, sitting.revision) != (wanted.name, wanted.revision):
        return False
    if saved:
        return session.id == saved
    # The store offers no game in which no move was made, nor one that it failed to save.
    fits = session.game == wanted.game and wanted.deal in (None, session.deal)
    return fits and not session.table.position.is_won
