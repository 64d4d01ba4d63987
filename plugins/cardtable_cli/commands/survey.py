"""`cardtable survey`."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import product
from math import ceil, floor, prod
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardtable import Game, OptionError

from ..arguments import house_rule_flag, json_flag, open_game, read_settings
from ..output import print_json, say, warn
from ..progress import Progress
from .solver_flags import timeout_flag

if TYPE_CHECKING:
    from cardtable_solver import Odds

MOST_COMPARED = 64


@click.command("survey")
@click.argument("name", metavar="GAME")
@click.option(
    "--deals",
    type=int,
    default=1000,
    show_default=True,
    metavar="N",
    help="How many deals to solve.",
)
@click.option(
    "--first", type=int, default=1, show_default=True, metavar="N", help="The first deal's number."
)
@timeout_flag
@click.option(
    "-o",
    "--option",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    help="Set a game option, or compare values: -o draw=1,3.",
)
@house_rule_flag
@click.option(
    "--compare-rule",
    "compared",
    multiple=True,
    metavar="NAME",
    help="Compare the game with and without a house rule.",
)
@click.option(
    "--out",
    metavar="FILE",
    help="The CSV file of rows to add to and resume from. By default, one among your saved data.",
)
@click.option("--jobs", type=int, metavar="N", help="How many processes. By default, one a core.")
@click.option(
    "--memory",
    type=click.IntRange(1, 2**30),
    default=4096,
    show_default=True,
    metavar="MIB",
    help="The memory that all the searches share.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@json_flag
def command(
    name: str,
    settings: tuple[str, ...],
    house_rules: tuple[str, ...],
    compared: tuple[str, ...],
    out: str | None,
    memory: int,
    as_json: bool,
    **plan: Any,
) -> None:
    """Estimate the share of a patience's deals that can be won.

    Each deal is solved with every card known. Run the same command again to resume.
    """
    from cardtable_solver import survey

    if plan["jobs"] is not None and plan["scheduler"] is not None:
        raise click.UsageError("give --jobs or --scheduler, not both")
    if plan["scheduler"] is not None:
        # Dask logs tracebacks for a lost scheduler, which `survey` reports in a sentence.
        for logger in ("distributed.client", "tornado.application", "asyncio"):
            logging.getLogger(logger).disabled = True
    games = _variants(name, settings, house_rules, compared)
    file = _default_folder() if out is None else Path(out)
    found = {}
    for game in games:
        with _progress(_label(game, games), plan["deals"], resumable=file is not None) as progress:
            found[game] = survey(game, file=file, memory=memory << 20, progress=progress, **plan)
    if as_json:
        reports = [_report(game, odds, plan) for game, odds in found.items()]
        print_json((reports[0] if len(reports) == 1 else {}) | {"surveys": reports})
    else:
        _tabulate(found, plan)
    for path in dict.fromkeys(odds.file for odds in found.values() if odds.file):
        warn(f"A row for each deal is in {path}")


def _variants(
    name: str, settings: Iterable[str], house_rules: tuple[str, ...], compared: tuple[str, ...]
) -> list[Game]:
    """The game under each combination of the option values and house rules to compare."""
    values = {key: given.split(",") for key, given in read_settings(settings).items()}
    if prod(map(len, values.values())) * 2 ** len(compared) > MOST_COMPARED:
        raise OptionError(f"a survey compares at most {MOST_COMPARED} sets of rules")
    games = (
        open_game(name, dict(zip(values, chosen, strict=True)), sum(extras, house_rules))
        for chosen in product(*values.values())
        for extras in product(*(((), (rule,)) for rule in compared))
    )
    return list(dict.fromkeys(games))


def _default_folder() -> Path | None:
    from cardtable_store import Store

    folder = Store().path.with_name("surveys")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        warn(f"No rows will be kept, as {folder} cannot be made: {error.strerror}")
        return None
    return folder


def _label(game: Game, games: list[Game]) -> str:
    """The game's name, its options that are compared or not at their defaults, and house rules."""
    shown = [
        f"{option.name}={str(game.options[option.name]).lower()}"
        for option in game.offered_options
        if any(other.options.get(option.name) != option.default for other in games)
    ]
    return " ".join([game.name, *shown, *(f"+{Path(rule).name}" for rule in game.house_rules)])


def _report(game: Game, odds: "Odds", plan: dict[str, Any]) -> dict[str, object]:
    counts = ("deals", "winnable", "unwinnable", "unknown", "low", "high")
    return {
        "game": game.name,
        "options": dict(game.options),
        "house_rules": game.house_rules,
        "first": plan["first"],
        "timeout": plan["timeout"],
        **{name: getattr(odds, name) for name in counts},
        "file": odds.file and str(odds.file),
    }


def _tabulate(found: dict[Game, "Odds"], plan: dict[str, Any]) -> None:
    first, last = plan["first"], plan["first"] + plan["deals"] - 1
    say(f"Deals {first} to {last}, with every card known, and {plan['timeout']:g} s for each.")
    labels = {game: _label(game, list(found)) for game in found}
    width = max(map(len, labels.values()))
    say(f"{'':{width}}  winnable  unwinnable  unknown  95% interval")
    for game, odds in found.items():
        low, high = floor(odds.low * 1000) / 10, ceil(odds.high * 1000) / 10
        counts = f"{odds.winnable:8}  {odds.unwinnable:10}  {odds.unknown:7}"
        say(f"{labels[game]:{width}}  {counts}  {low}% to {high}%")
    if any(odds.unknown for odds in found.values()):
        say("Unknown deals widen the interval. A longer --timeout tries only those again.")


@contextmanager
def _progress(label: str, deals: int, resumable: bool) -> Iterator[Callable[["Odds"], None]]:
    progress = Progress(deals, "deals")

    def show(odds: "Odds") -> None:
        detail = f", {odds.winnable} winnable, {odds.unknown} unknown"
        progress.show(odds.deals, label=f"{label}: ", detail=detail)

    try:
        with progress:
            yield show
    except KeyboardInterrupt:
        if progress.has_begun and resumable:
            warn("Stopped. The same command resumes from here.")
        raise
