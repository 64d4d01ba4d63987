"""`survey`: solve many deals of a game, and count the verdicts."""

import os
import pickle
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import closing
from math import ceil
from pathlib import Path

from attrs import evolve

from cardtable import LAST_DEAL, Game

from ..result import SolverError
from ..subject import require_patience
from .fingerprint import fingerprint, former_fingerprint
from .ledger import Ledger, Row
from .odds import Odds
from .task import Task

MOST_DEALS = 1_000_000
MOST_JOBS = 1024
MOST_SECONDS = 86_400
MOST_MEMORY_EACH = 2**30
LEAST_MEMORY_EACH = 2**26


def survey(
    game: Game,
    deals: int,
    timeout: float = 5,
    *,
    first: int = 1,
    file: str | Path | None = None,
    jobs: int | None = None,
    memory: int = 2**32,
    scheduler: str | None = None,
    progress: Callable[[Odds], object] | None = None,
) -> Odds:
    """Solve `deals` deals from number `first` on, for at most `timeout` seconds each.

    `file` gets a row for each deal, and the deals that it holds already are not solved again.
    If it is a folder, a file in it is named after the rules. `jobs` processes, by default one
    for each core, share `memory` bytes; or the Dask `scheduler` at that address does the work.
    `progress` is called with the counts at the start and after each deal.
    """
    require_patience(game, Game)
    numbers = _deal_numbers(first, deals)
    _check("the time limit in seconds", timeout, 0.001, MOST_SECONDS)
    _check("the number of jobs", 1 if jobs is None else jobs, 1, MOST_JOBS)
    if not memory >= LEAST_MEMORY_EACH * (jobs or 1):
        raise SolverError(f"each job needs at least {LEAST_MEMORY_EACH >> 20} MiB of the memory")
    task = Task(game, fingerprint(game), ceil(round(timeout * 1000, 6)), memory)
    path = None if file is None else _path(file, game, task.rules)
    ledger = Ledger(path, game, task.rules) if path else None
    known = ledger.resume(numbers, task.limit_ms) if ledger else {}
    counts = Counter[str](known.values())
    if progress:
        progress(Odds(file=path, **counts))
    if missing := [number for number in numbers if number not in known]:
        with closing(_solved(task, missing, jobs, scheduler)) as rows:
            for row in rows:
                if ledger:
                    ledger.add(row)
                counts[row.verdict] += 1
                if progress:
                    progress(Odds(file=path, **counts))
    return Odds(file=path, **counts)


def _solved(
    task: Task, deals: list[int], jobs: int | None, scheduler: str | None
) -> Generator[Row, None, None]:
    # Imported late: every hint and solve pays for this module, and few of them for processes.
    from .cluster import on_cluster
    from .workers import in_processes

    alone = evolve(task, memory=min(task.memory, MOST_MEMORY_EACH))
    if scheduler is not None:
        return on_cluster(_packed(alone), deals, scheduler)
    jobs = min(jobs or _cores(), len(deals), task.memory // LEAST_MEMORY_EACH)
    if jobs == 1:
        return (alone(deal) for deal in deals)
    each = evolve(task, memory=min(task.memory // jobs, MOST_MEMORY_EACH))
    return in_processes(_packed(each), deals, jobs)


def _packed(task: Task) -> Task:
    try:
        return evolve(task, game=pickle.dumps(task.game))
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise SolverError(
            f"the game cannot be sent to other processes ({error}); "
            "load it by name or from a file, or give jobs=1"
        ) from error


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # the most processes that a pool can have on Windows


def _deal_numbers(first: int, deals: int) -> range:
    _check("the number of deals", deals, 1, MOST_DEALS)
    _check("the first deal", first, 1, LAST_DEAL - deals + 1)
    return range(first, first + deals)


def _check(what: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise SolverError(f"{what} runs from {least:,} to {most:,}, not {value!r}")


def _path(file: str | Path, game: Game, rules: str) -> Path:
    path = Path(file)
    if not os.path.isdir(path):  # noqa: PTH112 (Path's can raise)
        return path
    stem = game.name[:80].replace(":", "-")
    files = [path / f"{stem}-{name}.csv" for name in (rules, former_fingerprint(game))]
    return next(filter(os.path.exists, files), files[0])
