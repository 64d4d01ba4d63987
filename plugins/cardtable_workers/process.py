"""One worker process: how it is started, and what it does."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any

from cardtable import CardtableError

from .errors import Cancelled, DeadlineExceeded, WorkerError
from .watching import GRACE_SECONDS, TICK, call_seconds, watchdog

_SAFE_PATH = "PYTHONSAFEPATH"
_starting = threading.Lock()


class Worker:
    """A process that makes one call at a time. Only `kill` may be called by a second thread."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        with _clean_start() as safe_path, far_end:
            arguments = far_end, niceness, safe_path
            self._process = context.Process(target=_serve, args=arguments, daemon=True)
            self._process.start()
        self._is_ready = False

    def call(
        self, request: bytes, deadline: float | None, is_cancelled: Callable[[], bool]
    ) -> tuple[Any, Exception | None]:
        """The result or the error of a pickled call. If this raises, kill the worker."""
        try:
            if not self._is_ready:
                self._is_ready = self._receive(None, is_cancelled)
            self._pipe.send((request, deadline))
            early = self._receive(None, is_cancelled)
            result, error = early or self._receive(deadline, is_cancelled)
        except (EOFError, OSError):
            raise (
                Cancelled("the work was cancelled") if is_cancelled() else self._death()
            ) from None
        return result, error

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def _receive(self, deadline: float | None, is_cancelled: Callable[[], bool]) -> Any:
        # The worker's own watchdog can say where it was stuck, so it gets time to report first.
        spare = min(call_seconds(), 60) + 4 * GRACE_SECONDS
        left = inf if deadline is None else deadline + spare
        while not self._pipe.poll(TICK):
            if is_cancelled():
                raise EOFError
            if (left := left - TICK) < 0:
                raise DeadlineExceeded(f"the work was stopped after {deadline:g} s")
        return self._pipe.recv()

    def _death(self) -> WorkerError:
        self._process.join(GRACE_SECONDS)
        status = self._process.exitcode or 0
        if not self._is_ready:
            return WorkerError(
                "a worker process died as it started; a script that uses several jobs must do so "
                "under `if __name__ == '__main__'`"
            )
        if status >= 0:
            return WorkerError(f"a worker process died: some code ended it with status {status}")
        guess = ", perhaps for lack of memory" * (status == -9)
        return WorkerError(f"a worker process died of signal {-status}{guess}")


@contextmanager
def _clean_start() -> Iterator[str]:
    """A process started here imports nothing from the current folder, and misses Ctrl-C."""
    with _starting:
        safe_path = os.environ.get(_SAFE_PATH, "")
        os.environ[_SAFE_PATH] = "1"
        try:
            if sys.platform == "win32":
                yield safe_path
                return
            resource_tracker.ensure_running()  # starting it later would unblock the signal
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            try:
                yield safe_path
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
        finally:
            _restore_safe_path(safe_path)


def _restore_safe_path(value: str) -> None:
    os.environ[_SAFE_PATH] = value
    if not value:
        del os.environ[_SAFE_PATH]


def _serve(pipe: Connection, niceness: int, safe_path: str) -> None:
    def give_up(error: CardtableError) -> None:
        pipe.send((None, error))
        os._exit(1)

    _set_up_worker(niceness, safe_path)
    try:
        pipe.send(True)
        while True:
            request, deadline = pipe.recv()
            try:
                with watchdog(last_resort=give_up):
                    function, args = pickle.loads(request)
                pipe.send(None)  # the deadline runs from here, so that imports do not use it up
                with watchdog(deadline=deadline, last_resort=give_up):
                    answer = pickle.dumps((function(*args), None))
            except BaseException as error:
                answer = pickle.dumps((None, _portable(error)))
            pipe.send_bytes(answer)
    except (EOFError, OSError):
        os._exit(0)


def _set_up_worker(niceness: int, safe_path: str) -> None:
    """A worker leaves Ctrl-C and standard output to its parent, and ends when the parent does."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    _restore_safe_path(safe_path)
    multiprocessing.current_process().daemon = False  # a bot may start processes of its own
    if sys.stderr is not None:
        os.dup2(2, 1)
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        os.nice(niceness)


def _portable(error: BaseException) -> Exception:
    """The error itself if it can be raised in the parent, or else its text."""
    try:
        if isinstance(error, Exception):
            if not isinstance(error, CardtableError):
                error.add_note("In a worker:\n" + "".join(traceback.format_tb(error.__traceback__)))
            pickle.loads(pickle.dumps(error))
            return error
    except Exception:
        pass
    if isinstance(error, CardtableError):
        return CardtableError(str(error))
    last = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{os.path.basename(last.filename)}, line {last.lineno}"  # noqa: PTH119
    return WorkerError(f"{type(error).__name__}: {error} ({where})")
