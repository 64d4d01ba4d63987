"""`survey`: solve many deals of a game, and count the verdicts."""

import os
import pickle
from collections import Counter
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing, suppress
from itertools import filterfalse
from math import ceil
from pathlib import Path

from attrs import evolve

from cardtable import LAST_DEAL, Game, unknown
from cardtable_workers import Pool, WorkerError, cores, watchdog

from ..arguments import require_patience
from ..grades import require_gradable
from ..result import SolverError, Verdict
from .cluster import on_cluster
from .fingerprint import fingerprint, former_fingerprint
from .odds import Odds
from .row import UNGRADED, Plan, Row
from .survey_file import SurveyFile
from .task import GRADING_SECONDS, OVERRUN_SECONDS, Task

PLAYERS = ("hint",)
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
    player: str | None = None,
    difficulty: bool = False,
    notify: Callable[[str], object] | None = None,
) -> Odds:
    """Solve `deals` deals from number `first` on, for at most `timeout` seconds each.

    `file` gets a row for each deal, and the deals that it holds already are not solved again.
    If it is a folder, a file in it is named after the rules. `jobs` processes, by default one
    for each core, share `memory` bytes; or the Dask `scheduler` at that address does the work.
    `progress` is called with the counts at the start and after each deal, and `notify` with a
    sentence when a cluster has no workers. With `player="hint"` each deal is also played by the
    hints, and with `difficulty` it is graded.
    """
    require_patience(game, Game)
    numbers = _deal_numbers(first, deals)
    _check("the time limit in seconds", timeout, 0.001, MOST_SECONDS)
    _check("the number of jobs", 1 if jobs is None else jobs, 1, MOST_JOBS)
    if not memory >= LEAST_MEMORY_EACH * (jobs or 1):
        raise SolverError(f"each job needs at least {LEAST_MEMORY_EACH >> 20} MiB of the memory")
    if player not in (None, *PLAYERS):
        raise SolverError(unknown("player", player, PLAYERS))
    plan = Plan(ceil(round(timeout * 1000, 6)), plays=bool(player), grades=difficulty)
    with watchdog():
        if difficulty:
            require_gradable(game, GRADING_SECONDS)
        task = Task(game, fingerprint(game), plan, memory)
        path = None if file is None else _path(file, game, task.rules)
        survey_file = SurveyFile(path, game, task.rules) if path else None
    stored = survey_file.resume(numbers, plan.columns) if survey_file else {}
    rows = {deal: plan.reusable(row) for deal, row in stored.items()}
    done, counts = list[Row](), Counter[str]()

    def count(new: Iterable[Row]) -> None:
        for row in new:
            done.append(row)
            counts[row.verdict] += 1
        if progress:
            progress(Odds(counts["winnable"], counts["unwinnable"], counts["unknown"], file=path))

    count(filter(plan.is_done, rows.values()))
    if left := deals - len(done):
        missing = filterfalse(plan.is_done, (rows.get(deal) or Row(deal) for deal in numbers))
        jobs = min(jobs or cores(), left)
        with ExitStack() as stack:
            if survey_file:
                stack.callback(_tidy, survey_file)
            for row in stack.enter_context(closing(_done(task, missing, jobs, scheduler, notify))):
                if survey_file:
                    survey_file.add(row)
                count([row])
    return _summary(sorted(done, key=lambda row: row.deal), plan, path)


def _tidy(survey_file: SurveyFile) -> None:
    with suppress(SolverError):  # it must not hide an earlier error, and the next survey tidies
        survey_file.tidy()


def _summary(rows: list[Row], plan: Plan, file: Path | None) -> Odds:
    def odds(verdicts: dict[int, Verdict]) -> Odds:
        counts = Counter(verdicts.values())
        counted = counts["winnable"], counts["unwinnable"], counts["unknown"]
        return Odds(*counted, file=file, verdicts=verdicts)

    found = odds({row.deal: row.verdict for row in rows})
    if plan.plays:
        won = {row.deal for row in rows if row.played and row.played.hint_result == "won"}
        player = odds({n: "winnable" if n in won else "unwinnable" for n in found.verdicts})
        found = evolve(found, player=player)
    if plan.grades:
        grades = {row.deal: row.graded.difficulty for row in rows if row.graded}
        found = evolve(found, grades={n: grade for n, grade in grades.items() if grade != UNGRADED})
    return found


def _done(
    task: Task,
    rows: Iterable[Row],
    jobs: int,
    scheduler: str | None,
    notify: Callable[[str], object] | None,
) -> Generator[Row, None, None]:
    """The rows as they are finished: here, in other processes or on a cluster."""
    alone = evolve(task, memory=min(task.memory, MOST_MEMORY_EACH))
    if scheduler is not None:
        return on_cluster(_packed(alone), rows, scheduler, notify or (lambda _: None))
    jobs = min(jobs, task.memory // LEAST_MEMORY_EACH)
    if jobs == 1:
        return (alone(row) for row in rows)
    each = evolve(task, memory=min(task.memory // jobs, MOST_MEMORY_EACH))
    return _in_processes(_packed(each), rows, jobs)


def _in_processes(task: Task, rows: Iterable[Row], jobs: int) -> Generator[Row, None, None]:
    # The task keeps its own time. This is for code so stuck that the task's watchdog cannot run.
    seconds = task.plan.limit_ms / 1000 + 3 * OVERRUN_SECONDS + GRADING_SECONDS * task.plan.grades
    deadline = None if task.plan.plays else seconds
    try:
        with Pool(jobs) as pool:
            yield from pool.map(task, rows, deadline=deadline, ordered=False)
    except WorkerError as error:
        raise SolverError(str(error)) from None


def _packed(task: Task) -> Task:
    try:
        return evolve(task, game=pickle.dumps(task.game))
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise SolverError(
            f"the game cannot be sent to other processes ({error}); "
            "load it by name or from a file, or give jobs=1"
        ) from error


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
