"""`cardtable check`: run the shared test harness on games."""

import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any

import click

from cardtable import CardtableError, View, list_games
from cardtable_workers import Pool, WorkerError

from ..arguments import deal_flag, house_rule_flag, json_flag, open_game, option_flag, read_settings
from ..output import print_json, say, warn

if TYPE_CHECKING:
    from cardtable_harness import Report

FIRST_NOTICE = 3.0
"""Seconds without news, after which the command says what it is doing."""
LATER_NOTICES = 5.0


@click.command("check")
@click.argument("names", metavar="GAME...", nargs=-1)
@click.option("--all", "every", is_flag=True, help="Check every installed game.")
@option_flag
@house_rule_flag
@click.option("--record", is_flag=True, help="Record or refresh the playthrough first.")
@click.option("--find-win", is_flag=True, help="Add a scenario that wins first.")
@click.option("--deep", is_flag=True, help="Play many more deals, for longer.")
@click.option("--strict", is_flag=True, help="Fail a game that lacks scenarios or a playthrough.")
@click.option("--only", multiple=True, metavar="CHECK", help="Run only this check.")
@deal_flag
@click.option("--scenario", metavar="NAME", help="Start from this scenario's position.")
@click.option("--moves", default="", help="Check only these moves, from --deal or --scenario.")
@json_flag
def command(
    names: Sequence[str],
    every: bool,
    settings: tuple[str, ...],
    house_rules: tuple[str, ...],
    record: bool,
    find_win: bool,
    number: int | str | None,
    scenario: str | None,
    moves: str,
    as_json: bool,
    **choices: Any,
) -> int:
    """Test games with the shared harness."""
    from attrs import asdict

    from cardtable_harness import add_winning_scenario, record_playthrough

    if every == bool(names):
        raise click.UsageError("name a game, or give --all")
    if (number and scenario) or (moves and not (number or scenario)):
        raise click.UsageError("--moves starts from either --deal or --scenario")
    names, options = names or list_games(), read_settings(settings)
    for name in names if find_win else ():
        warn(add_winning_scenario(open_game(name, options, house_rules)))
    for name in names if record else ():
        warn(f"Recorded {record_playthrough(open_game(name, options, house_rules))}")
    choices |= {"options": options, "house_rules": house_rules}
    choices |= {"start": number or scenario, "moves": moves}
    reports = []
    with closing(_reports(names, choices)) as finished:
        for report in finished:
            reports.append(report)
            if not as_json:
                _tell(report)
    failed = [report.game for report in reports if report.failures]
    if as_json:
        print_json({"passed": not failed, "games": [asdict(report) for report in reports]})
    elif len(reports) > 1:
        culprits = f" Failed: {', '.join(failed)}" if failed else ""
        say(f"\n{len(reports) - len(failed)} of {len(reports)} games passed.{culprits}")
    return 1 if failed else 0


def _reports(names: Sequence[str], choices: dict[str, Any]) -> Generator["Report", None, None]:
    if len(names) == 1:
        with _notices(names[0]) as on_check:
            report = _examine(choices | {"on_check": on_check}, names[0])
        yield report
        return
    with Pool() as pool, closing(pool.map(partial(_examine, choices), names)) as reports:
        for name in names:
            try:
                with _notices(name):
                    report = next(reports)
            except WorkerError:
                raise CardtableError(
                    "a checking process died; check the games one at a time"
                ) from None
            yield report


@contextmanager
def _notices(game: str) -> Iterator[Callable[[str], None]]:
    """While the block is slow, say so now and then. Yields a function that takes a check's name."""
    done, began, checks = threading.Event(), monotonic(), list[str]()

    def report() -> None:
        pause = FIRST_NOTICE
        while not done.wait(pause):
            stage = f", at the check {checks[-1]!r}" if checks else ""
            warn(f"Still checking {game} after {monotonic() - began:.0f} s{stage}")
            pause = LATER_NOTICES

    threading.Thread(target=report, daemon=True).start()
    try:
        yield checks.append
    finally:
        done.set()


def _examine(choices: dict[str, Any], name: str) -> "Report":
    from cardtable_harness import examine

    with redirect_stdout(sys.stderr):  # what a game prints must not spoil --json
        return examine(name, draw=_draw, **choices)


def _draw(view: View) -> object:
    from ..terminal import draw_table

    return draw_table(view)


def _tell(report: "Report") -> None:
    from cardtable_harness import CHECKS

    for failure in report.failures:
        say(f"FAILED {failure}")
    for advice in report.advice:
        say(f"Advice {advice}")
    for check, reason in report.expected.items():
        say(f"Known  {report.game}: {check}: {reason}")
    ran, failed = len(CHECKS) - len(report.skipped), len({f.check for f in report.failures})
    outcome = f"failed {failed} of {ran}" if failed else f"passed {ran - len(report.expected)}"
    say(f"{report.game}: {outcome} check{'s' * (ran != 1)} on {report.positions:,} positions")
