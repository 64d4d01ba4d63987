"""Solver work, done in other processes so that it holds up nobody's moves."""

import asyncio
import pickle
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any, TypeVar

from starlette.requests import Request

from cardtable import Game, Position, Table
from cardtable_solver import SolverError
from cardtable_workers import Cancelled, DeadlineExceeded, Pool, WorkerError

from . import limits
from .bodies import Refused

_T = TypeVar("_T")


class Searches:
    """The solver's workers, and one more so that the check for being stuck never waits for them."""

    def __init__(self) -> None:
        self.long = Workers(limits.SOLVERS, limits.SEARCHES)
        # Its checks are too brief to be worth the new process that stopping one would cost.
        self.short = Workers(1, limits.OPEN_TABLES, stoppable=False)

    def close(self) -> None:
        self.long.close()
        self.short.close()


class Workers:
    """Use it from the event loop alone. Its processes start when they are first needed."""

    def __init__(self, processes: int, most_pending: int, stoppable: bool = True) -> None:
        self._pool = Pool(processes, niceness=limits.NICENESS)
        self._threads = ThreadPoolExecutor(processes)
        self._most_pending, self._stoppable = most_pending, stoppable
        self._pending = 0

    async def run(
        self, request: Request, seconds: float, search: Callable[..., _T], *args: object
    ) -> _T:
        """The result of a search that should take `seconds`. It stops if the client hangs up."""
        if self._pending >= self._most_pending:
            raise Refused(429, f"the solver has {self._pending} searches under way; try again soon")
        cancel = threading.Event()
        stop, deadline = cancel if self._stoppable else None, seconds + limits.GRACE_SECONDS
        call = partial(self._pool.run, search, *args, deadline=deadline, cancel=stop)
        result = asyncio.wrap_future(self._threads.submit(call))
        hang_up: asyncio.Future[Any] = asyncio.ensure_future(_hang_up(request))
        self._pending += 1
        try:
            await asyncio.wait([result, hang_up], return_when=asyncio.FIRST_COMPLETED)
            if not result.done():
                raise Cancelled("nobody is waiting for the answer")
            return result.result()
        except (Cancelled, WorkerError):
            raise Refused(503, "the solver stopped before it had an answer") from None
        except (SolverError, DeadlineExceeded) as error:
            raise Refused(503, str(error)) from None
        finally:
            self._pending -= 1
            hang_up.cancel()
            result.cancel()
            cancel.set()

    def close(self) -> None:
        """Stop at once, without waiting for a search to run out."""
        self._pool.close()


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


class PackedPosition:
    """A position for a worker, which loads each game once. Plain unpickling loads it each time."""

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
