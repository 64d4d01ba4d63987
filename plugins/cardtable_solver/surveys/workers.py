"""Solving deals side by side, in processes on this machine."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection
from threading import Thread

from ..result import SolverError
from .ledger import Row
from .task import Task

QUEUED_PER_WORKER = 4


def as_finished(
    submit: Callable[[int], Future[Row]], deals: list[int], workers: int
) -> Iterator[Row]:
    """The deals' rows in the order that they finish, with only a few deals queued at a time."""
    waiting = iter(deals)
    running = {submit(deal) for deal in islice(waiting, QUEUED_PER_WORKER * workers)}
    while running:
        # On Windows, only a wait with a limit can be interrupted.
        finished, running = wait(running, timeout=0.5, return_when=FIRST_COMPLETED)
        yield from (future.result() for future in finished)
        running |= {submit(deal) for deal in islice(waiting, len(finished))}


def in_processes(task: Task, deals: list[int], jobs: int) -> Generator[Row, None, None]:
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))

    def submit(deal: int) -> Future[Row]:
        with _interrupts_held():
            return pool.submit(task, deal)

    try:
        yield from as_finished(submit, deals, jobs)
        pool.shutdown()
    except BrokenProcessPool:
        raise SolverError(
            "a worker process died, perhaps for lack of memory, or because a script calls "
            "survey() outside `if __name__ == '__main__'`"
        ) from None
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


def _start_worker(lifeline: Connection) -> None:
    """A worker ignores Ctrl-C, and ends as soon as the survey lets go or is killed."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit this, so that Ctrl-C cannot make one print a traceback while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
