"""Solver work, done in other processes so that it holds up nobody's moves."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import lru_cache
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from cardtable import Game, Position, Table
from cardtable_bots import Hint, hint
from cardtable_solver import Review, SolverError, review, winnable_deal
from cardtable_store import Record

from . import limits
from .bodies import Refused
from .sitting import PLAYER

_T = TypeVar("_T")
_Subject = TypeVar("_Subject")


class Searches:
    """The solver's workers, and one more so that the check for being stuck never waits for them."""

    def __init__(self) -> None:
        self.long = Workers(limits.SOLVERS, limits.SEARCHES)
        self.short = Workers(1, limits.OPEN_TABLES)

    def close(self) -> None:
        self.long.close()
        self.short.close()


class Workers:
    """Use it from the event loop alone. Its processes start when they are first needed."""

    def __init__(self, processes: int, most_pending: int) -> None:
        self._processes, self._most_pending = processes, most_pending
        self._pool: ProcessPoolExecutor | None = None
        self._pending = 0

    async def run(self, search: Callable[[_Subject], _T], subject: _Subject) -> _T:
        if self._pending >= self._most_pending:
            raise Refused(429, f"the solver has {self._pending} searches in hand; try again soon")
        pool = self._pool or self._start()
        self._pending += 1
        try:
            return await asyncio.wrap_future(pool.submit(search, subject))
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise Refused(503, "the solver stopped before it had an answer") from None
        except SolverError as error:
            raise Refused(503, str(error)) from None
        finally:
            self._pending -= 1

    def close(self) -> None:
        """Stop at once, without waiting for a search to run out."""
        if self._pool:
            self._lifeline.close()
            self._pool.shutdown()
            self._pool = None

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        far_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self._processes, context, _settle_in, (far_end,))
        return self._pool


def _settle_in(lifeline: Connection) -> None:
    """A worker gives way to the server, and ends when the server does, however that ends."""

    def end_with_server() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=end_with_server, daemon=True).start()


class PackedPosition:
    """Unpickling a position loads its game, which takes longer than most checks; this does not."""

    def __init__(self, position: Position, revision: str | None) -> None:
        self._game, self._revision = pickle.dumps(position.game), revision
        self._contents, self._values = position.contents, position.values

    def unpack(self) -> Position:
        return Position(_loaded(self._game, self._revision), self._contents, self._values)


@lru_cache(maxsize=limits.OPEN_TABLES)
def _loaded(pickled: bytes, revision: str | None) -> Game:
    game: Game = pickle.loads(pickled)
    return game


def is_stuck(position: PackedPosition) -> bool:
    return Table(position.unpack()).is_stuck


def find_hint(record: Record) -> Hint:
    return hint(record.table().view(PLAYER))


def find_review(record: Record) -> Review:
    return review(record.table(), limits.REVIEW_SECONDS)


def find_winnable(game: Game) -> int:
    return winnable_deal(game, limits.WINNABLE_SECONDS)
