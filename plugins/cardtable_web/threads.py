"""Calls into a game's code, made off the event loop so that a slow game holds up no other table.

The calls take turns in one thread, because threads that compete for the interpreter and the
database all finish later. A call that runs long keeps that thread, and a new one takes over.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import SimpleQueue
from typing import TypeVar

from cardtable_workers import watchdog

LONG_CALL_SECONDS = 0.01

_T = TypeVar("_T")


class _CallQueue:
    """Its threads are daemons, so one that a plugin never gives back cannot prevent an exit."""

    def __init__(self) -> None:
        self._calls = SimpleQueue[Callable[[], None]]()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._busy_since = inf

    def put(self, call: Callable[[], None]) -> None:
        self._calls.put(call)
        self.keep_moving()

    def keep_moving(self) -> None:
        """Start a thread if there is none, or if calls are waiting behind a long one."""
        with self._lock:
            is_held_up = time.monotonic() - self._busy_since > LONG_CALL_SECONDS
            if self._thread is None or (is_held_up and not self._calls.empty()):
                self._thread = threading.Thread(target=self._serve, daemon=True)
                self._busy_since = inf
                self._thread.start()

    def _serve(self) -> None:
        while True:
            call = self._calls.get()
            self._busy_since = time.monotonic()
            call()
            with self._lock:
                if self._thread is not threading.current_thread():
                    return
                self._busy_since = inf


_queue = _CallQueue()


async def run_guarded(function: Callable[..., _T], *args: object) -> _T:
    """Call a function under the watchdog, in a thread that is abandoned if it cannot be stopped."""
    loop = asyncio.get_running_loop()
    outcome: asyncio.Future[_T] = loop.create_future()
    has_begun = False

    def call() -> None:
        nonlocal has_begun
        has_begun = True
        try:
            with watchdog(last_resort=lambda error: report(outcome.set_exception, error)):
                result = function(*args)
            report(outcome.set_result, result)
        except BaseException as error:
            report(outcome.set_exception, error)

    def report(setter: Callable[..., None], value: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(lambda: None if outcome.done() else setter(value))

    def check_queue(delay: float) -> None:
        if not has_begun:
            _queue.keep_moving()
            loop.call_later(delay, check_queue, 2 * delay)

    _queue.put(call)
    timer = loop.call_later(LONG_CALL_SECONDS, check_queue, LONG_CALL_SECONDS)
    try:
        return await outcome
    finally:
        timer.cancel()
