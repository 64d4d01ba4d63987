"""Solving deals on a Dask cluster, which gives a lost worker's deals to the others."""

from collections.abc import Generator
from concurrent.futures import CancelledError
from functools import partial
from typing import Any

from attrs import evolve

from cardtable import CardtableError

from ..result import SolverError
from .ledger import Row
from .task import Task
from .workers import as_finished

CONNECT_SECONDS = 10
FEWEST_THREADS = 16
"""Deals are queued for at least this many, because a cluster may grow to meet its queue."""


def on_cluster(task: Task, deals: list[int], address: str) -> Generator[Row, None, None]:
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
        yield from as_finished(submit, deals, threads)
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


def _on_worker(task: Task, deal: int) -> Row:
    """Dask restarts a worker that nears its memory limit, so the searches keep to half of it."""
    worker = _distributed().get_worker()
    if limit := worker.memory_manager.memory_limit:
        task = evolve(task, memory=min(task.memory, limit // (2 * worker.state.nthreads)))
    return task(deal)


def _distributed() -> Any:
    try:
        import distributed
    except ImportError:
        raise SolverError(
            "a survey on a cluster needs Dask: pip install 'cardtable[cluster]'"
        ) from None
    return distributed
