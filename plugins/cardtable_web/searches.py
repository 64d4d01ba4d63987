"""Solver work, done in other processes so that it holds up nobody's moves."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from cardtable import Game
from cardtable_bots import Hint, hint
from cardtable_solver import Review, SolverError, review, winnable_deal
from cardtable_store import Record

from . import limits
from .bodies import Refused
from .sitting import PLAYER

_T = TypeVar("_T")
_Subject = TypeVar("_Subject")


class Searches:
    """Use it from the event loop alone. Its processes start when they are first needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._pending = 0

    async def run(self, search: Callable[[_Subject], _T], subject: _Subject) -> _T:
        if self._pending >= limits.SEARCHES:
            raise Refused(429, f"the solver has {limits.SEARCHES} searches in hand; try again soon")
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
        self._pool = ProcessPoolExecutor(limits.SOLVERS, context, _settle_in, (far_end,))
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


def find_hint(record: Record) -> Hint:
    return hint(record.table().view(PLAYER))


def find_review(record: Record) -> Review:
    return review(record.table(), limits.REVIEW_SECONDS)


def find_winnable(game: Game) -> int:
    return winnable_deal(game, limits.WINNABLE_SECONDS)
