"""A pool of worker processes, in which one call can be stopped without harm to the others."""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Self, TypeVar, cast

from .errors import Cancelled, DeadlineExceeded, PluginTimeout, WorkerError
from .watching import TICK

# Every command imports this module, and few start a process, so the slow imports are made late.
if TYPE_CHECKING:
    from concurrent.futures import Future

    from .process import Worker

MOST_PROCESSES = 61 if sys.platform == "win32" else 1024
"""Windows can wait for no more than that."""
QUEUED_PER_WORKER = 4

_T = TypeVar("_T")
_Item = TypeVar("_Item")


def cores() -> int:
    """How many processes can usefully run at once."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_PROCESSES)


class Pool:
    """Up to `jobs` processes, by default one a core. They start when needed, and are used again.

    Threads may share a pool. Every call runs under the watchdog, and prints to standard error.
    """

    def __init__(self, jobs: int | None = None, *, niceness: int = 0) -> None:
        self.jobs = min(jobs or cores(), MOST_PROCESSES)
        self._niceness = niceness
        self._places = threading.Semaphore(self.jobs)
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._workers: set[Worker] = set()
        self._is_closed = False

    def run(
        self,
        function: Callable[..., _T],
        *args: object,
        deadline: float | None = None,
        cancel: threading.Event | None = None,
    ) -> _T:
        """Call a function in a worker, and wait for its result or its error.

        The `deadline` is in seconds from when a worker takes the call up. A worker that misses
        it, is stuck in a plugin, or is cancelled, is killed, and a later call starts another.
        """

        def is_cancelled() -> bool:
            return self._is_closed or bool(cancel and cancel.is_set())

        request = _pickled(function, args)
        worker, is_reusable = self._take(is_cancelled), False
        try:
            result, error = worker.call(request, deadline, is_cancelled)
            is_reusable = not isinstance(error, PluginTimeout | DeadlineExceeded)
        finally:
            self._put_back(worker, is_reusable)
        if error:
            raise error
        return cast(_T, result)

    def map(
        self,
        function: Callable[[_Item], _T],
        items: Iterable[_Item],
        *,
        deadline: float | None = None,
        ordered: bool = True,
    ) -> Generator[_T, None, None]:
        """The function's result for each item: in their order, or else as they finish.

        The first error is raised at once, and calls off the rest.
        """
        from concurrent.futures import ThreadPoolExecutor

        def call(number: int, item: _Item) -> tuple[int, _T]:
            return number, self.run(function, item, deadline=deadline, cancel=stop)

        stop, early, due = threading.Event(), dict[int, _T](), 0
        with ThreadPoolExecutor(self.jobs) as threads:
            try:
                for number, result in as_finished(
                    lambda pair: threads.submit(call, *pair), enumerate(items), self.jobs
                ):
                    early[number if ordered else due] = result
                    while due in early:
                        yield early.pop(due)
                        due += 1
            finally:
                stop.set()

    def close(self) -> None:
        """End the workers at once. Calls that are under way raise `Cancelled`."""
        with self._lock:
            self._is_closed = True
            for worker in self._workers:
                worker.kill()
            self._workers.clear()
            self._idle.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _take(self, is_cancelled: Callable[[], bool]) -> "Worker":
        from .process import Worker

        while not is_cancelled():
            if not self._places.acquire(timeout=TICK):
                continue
            try:
                with self._lock:
                    if is_cancelled():
                        raise Cancelled("the work was cancelled")
                    self._idle = [worker for worker in self._idle if worker.is_alive]
                    worker = self._idle.pop() if self._idle else Worker(self._niceness)
                    self._workers.add(worker)
                    return worker
            except BaseException:
                self._places.release()
                raise
        raise Cancelled("the work was cancelled")

    def _put_back(self, worker: "Worker", is_reusable: bool) -> None:
        with self._lock:
            if is_reusable and not self._is_closed:
                self._idle.append(worker)
            else:
                worker.kill()
                self._workers.discard(worker)
        self._places.release()


def as_finished(
    submit: Callable[[_Item], "Future[_T]"],
    items: Iterable[_Item],
    workers: int,
    on_idle: Callable[[], object] | None = None,
) -> Generator[_T, None, None]:
    """The items' results in the order that they finish, with only a few queued at a time.

    `on_idle` is called after each half second in which none has finished.
    """
    # Ctrl-C inside `concurrent.futures.wait` can leave futures locked, and their threads stuck.
    waiting, running = iter(items), 0
    finished: SimpleQueue[Future[_T]] = SimpleQueue()
    while True:
        for item in islice(waiting, QUEUED_PER_WORKER * workers - running):
            submit(item).add_done_callback(finished.put)
            running += 1
        if not running:
            return
        try:
            # On Windows, only a wait with a limit can be interrupted.
            future = finished.get(timeout=0.5)
        except Empty:
            if on_idle:
                on_idle()
        else:
            running -= 1
            yield future.result()


def _pickled(function: Callable[..., object], args: tuple[object, ...]) -> bytes:
    try:
        return pickle.dumps((function, args))
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise WorkerError(f"the work cannot be sent to another process: {error}") from error
