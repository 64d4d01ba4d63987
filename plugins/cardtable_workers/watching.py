"""The watchdog: a thread that samples the stacks of watched threads, and interrupts overdue work.

Sampling costs the watched code nothing, so a hook that is called a million times needs no timer.
"""

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from math import inf
from types import FrameType

from cardtable import CardtableError

from .errors import DeadlineExceeded, PluginTimeout
from .frames import is_being_debugged, place, plugin_calls, plugin_name, stack

CALL_SECONDS = 5.0
SETTING = "CARDTABLE_PLUGIN_SECONDS"
IMPORT_FACTOR = 4
"""Importing a plugin may take this many times as long, for it may load large libraries."""
TICK = 0.1
LONGEST_TICK = 0.5
"""A longer gap between samples means that the program was suspended, and is not counted."""
FORGET_SECONDS = 1.0
"""A generator leaves the stack whenever it yields, so an absent frame is remembered this long."""
GRACE_SECONDS = 1.0
"""How long interrupted code has to unwind, before it is interrupted again or given up."""

LastResort = Callable[[CardtableError], object]


class _Interrupt(BaseException):
    """Raised in the watched thread. It is no Exception, so that a plugin's handler passes it on."""


@contextlib.contextmanager
def watchdog(
    seconds: float | None = None,
    *,
    deadline: float | None = None,
    last_resort: LastResort | None = None,
) -> Iterator[None]:
    """Raise `PluginTimeout` if, in this block and thread, one call into a plugin takes `seconds`.

    With a `deadline`, raise `DeadlineExceeded` once the whole block has taken so many seconds.
    Blocks may be nested, and the innermost one's `seconds` apply. Some code cannot be interrupted:
    a bare `except:` in a loop, or a sleep outside a Unix main thread. Then `last_resort` is called
    with the error, in another thread.
    """
    watch = _Watch(call_seconds() if seconds is None else seconds, deadline, last_resort)
    try:
        with _watcher.watching(watch):
            yield
    except _Interrupt:
        if watch.error is None:  # it is meant for an outer block
            raise
    if watch.error:
        raise watch.error from None


def call_seconds() -> float:
    text = os.environ.get(SETTING) or CALL_SECONDS
    with contextlib.suppress(ValueError):
        if float(text) >= 0:
            return float(text) or inf
    raise CardtableError(f"{SETTING} must be a number of seconds, or 0 for no limit, not {text!r}")


class _Watch:
    """One `watchdog` block. Its times are seconds since it began."""

    def __init__(self, seconds: float, deadline: float | None, last_resort: LastResort | None):
        self.seconds, self.last_resort = seconds, last_resort
        self.deadline = inf if deadline is None else deadline
        self.error: CardtableError | None = None
        self.now, self.next_interrupt, self.interrupts = 0.0, 0.0, 0
        self._due = inf
        """When the deadline was first seen to have passed."""
        self._seen: dict[FrameType, tuple[float, float]] = {}
        """When each call into a plugin was first and last seen."""
        self._last_call: tuple[FrameType, str] | None = None

    def sample(self, frames: list[FrameType], is_innermost: bool) -> None:
        calls = plugin_calls(frames)
        self._seen = {
            call: seen for call, seen in self._seen.items() if self.now - seen[1] < FORGET_SECONDS
        }
        for call in calls:
            self._seen[call] = self._seen.get(call, (self.now,))[0], self.now
        if calls:
            self._last_call = calls[-1], place(calls[-1], frames)
        if is_innermost and any(self._age(call) >= self._limit(call) for call in calls):
            # A bot may be stuck because a hook that it calls is.
            stuck = [call for call in calls if self._age(call) >= self._limit(call) / 2][-1]
            self.error = self._timeout(stuck, frames)
        elif self.now >= self.deadline:
            # A call that was under way at the deadline is left to return, or be named as stuck.
            self._due = min(self._due, self.now)
            if self.seconds == inf or all(self._seen[call][0] > self._due for call in calls):
                self.error = self._lateness()

    def _age(self, call: FrameType) -> float:
        return self.now - self._seen[call][0]

    def _limit(self, call: FrameType) -> float:
        return self.seconds * (IMPORT_FACTOR if call.f_code.co_name == "<module>" else 1)

    def _timeout(self, call: FrameType, frames: list[FrameType]) -> PluginTimeout:
        name = call.f_code.co_qualname.rpartition("<locals>.")[2]
        what = {"<module>": "its import", "<lambda>": "a lambda"}.get(name, name)
        return PluginTimeout(
            f"{plugin_name(call)}: {what} did not return within {self._limit(call):g} s "
            f"({place(call, frames)})"
        )

    def _lateness(self) -> DeadlineExceeded:
        message = f"the work was stopped after {self.deadline:g} s"
        if self._last_call:
            call, where = self._last_call
            message += f"; the last plugin seen running was {plugin_name(call)} ({where})"
        return DeadlineExceeded(message)


class _Watcher:
    """The one sampling thread, which runs for as long as there is something to watch."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._watches: dict[int, list[_Watch]] = {}
        self._is_running = False

    @contextlib.contextmanager
    def watching(self, watch: _Watch) -> Iterator[None]:
        thread = threading.get_ident()
        handler = signal.signal(signal.SIGURG, self._on_signal) if _takes_signals(thread) else None
        with self._lock:
            self._watches.setdefault(thread, []).append(watch)
            if not self._is_running:
                self._is_running = True
                threading.Thread(target=self._run, name="watchdog", daemon=True).start()
        try:
            yield
        finally:
            with self._lock:
                self._watches[thread].remove(watch)
                if not self._watches[thread]:
                    del self._watches[thread]
            if handler is not None:
                signal.signal(signal.SIGURG, handler)

    def _run(self) -> None:
        while True:
            before = time.monotonic()
            time.sleep(TICK)
            with self._lock:
                if not self._watches:
                    self._is_running = False
                    return
                passed = min(time.monotonic() - before, LONGEST_TICK)
                for thread, top in sys._current_frames().items():
                    if thread in self._watches and not _is_entering_or_leaving(top):
                        self._check(thread, stack(top), passed)

    def _check(self, thread: int, frames: list[FrameType], passed: float) -> None:
        if is_being_debugged(frames):
            return
        watches = self._watches[thread]
        for watch in watches:
            watch.now += passed
            if not watch.error:
                watch.sample(frames, is_innermost=watch is watches[-1])
            if watch.error and watch.now >= watch.next_interrupt:
                resorts = [outer.last_resort for outer in watches if outer.last_resort]
                if watch.interrupts == 2 and resorts:
                    resorts[-1](watch.error)
                watch.next_interrupt = watch.now + GRACE_SECONDS
                watch.interrupts += 1
                _interrupt(thread)

    def _on_signal(self, number: int, top: FrameType | None) -> None:
        watches = self._watches.get(threading.get_ident(), ())
        if top and not _is_entering_or_leaving(top) and any(watch.error for watch in watches):
            raise _Interrupt


def _is_entering_or_leaving(top: FrameType) -> bool:
    """An interrupt at such a moment could land outside the block that would catch it."""
    return top.f_globals is globals() or top.f_globals is vars(contextlib)


def _takes_signals(thread: int) -> bool:
    return sys.platform != "win32" and thread == threading.main_thread().ident


def _interrupt(thread: int) -> None:
    if _takes_signals(thread):
        signal.pthread_kill(thread, signal.SIGURG)  # unlike the other way, this ends a sleep
    else:
        import ctypes

        raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
        raise_in(ctypes.c_ulong(thread), ctypes.py_object(_Interrupt))


_watcher = _Watcher()
