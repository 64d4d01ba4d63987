"""Solving deals on a Dask cluster, which gives a lost worker's deals to the others."""

from collections.abc import Callable, Generator, Iterable
from functools import partial
from time import monotonic
from typing import Any

from attrs import evolve

from cardtable import CardtableError
from cardtable_workers import as_finished, run_in_thread

from ..result import SolverError
from .row import Row
from .task import Task

CONNECT_SECONDS = 10
REMINDER_SECONDS = 60
FEWEST_THREADS = 16
"""Deals are queued for at least this many, because a cluster may grow to meet its queue."""


def on_cluster(
    task: Task, rows: Iterable[Row], address: str, notify: Callable[[str], object]
) -> Generator[Row, None, None]:
    from concurrent.futures import CancelledError

    dask = _distributed()
    try:
        dask.comm.get_address_host_port(address)
    except (ValueError, NotImplementedError):
        raise SolverError(
            f"a scheduler's address is like tcp://HOST:8786, not {address!r}"
        ) from None
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise SolverError(f"cannot reach a Dask scheduler at {address!r}: {error}") from error
    try:
        threads = max(sum(client.nthreads().values()), FEWEST_THREADS)
        submit = partial(client.get_executor(pure=False).submit, _on_worker, task)
        yield from as_finished(submit, rows, threads, _NoWorkersNotice(client, address, notify))
    except CardtableError:
        raise
    except CancelledError as error:
        raise SolverError(f"lost the Dask scheduler at {address!r}") from error
    except Exception as error:
        # Dask raises bare Exceptions, and passes on whatever a worker raised.
        cause = f"{type(error).__name__}: {error}".splitlines()[0]
        raise SolverError(f"the Dask cluster at {address!r} failed: {cause}") from error
    finally:
        client.close()


class _NoWorkersNotice:
    """Call it while no deal is finishing. It tells the user if the cluster has no workers."""

    def __init__(self, client: Any, address: str, notify: Callable[[str], object]) -> None:
        self._client, self._address, self._notify = client, address, notify
        self._told_at: float | None = None

    def __call__(self) -> None:
        try:
            has_workers = bool(self._client.nthreads())
        except Exception:  # the scheduler is lost, which the deals' futures will report
            return
        if has_workers:
            self._told_at = None
        elif self._told_at is None or monotonic() > self._told_at + REMINDER_SECONDS:
            self._told_at = monotonic()
            self._notify(f"The Dask cluster at {self._address} has no workers; waiting for one.")


def _on_worker(task: Task, row: Row) -> Row:
    """Dask restarts a worker that nears its memory limit, so the searches keep to half of it."""
    worker = _distributed().get_worker()
    if limit := worker.memory_manager.memory_limit:
        task = evolve(task, memory=min(task.memory, limit // (2 * worker.state.nthreads)))
    return run_in_thread(task, row)


def _distributed() -> Any:
    try:
        import distributed
    except ImportError:
        raise SolverError(
            "a survey on a cluster needs Dask: pip install 'cardtable[cluster]'"
        ) from None
    return distributed
