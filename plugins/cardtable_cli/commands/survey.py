"""`cardtable survey`."""

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import product
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardtable import Game, OptionError

from ..arguments import house_rule_flag, json_flag, open_game, read_settings
from ..output import print_json, warn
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
@click.option(
    "--player",
    type=click.Choice(["hint"], case_sensitive=False),
    help="Also play each deal by the hints, without seeing hidden cards.",
)
@click.option("--difficulty", is_flag=True, help="Also grade each deal as easy, medium or hard.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option("--plot", metavar="FILE", help="Draw the results in a .png or .svg file.")
@click.option("--markdown", is_flag=True, help="Print the tables in Markdown.")
@json_flag
def command(
    name: str,
    settings: tuple[str, ...],
    house_rules: tuple[str, ...],
    compared: tuple[str, ...],
    out: str | None,
    memory: int,
    plot: str | None,
    markdown: bool,
    as_json: bool,
    **plan: Any,
) -> None:
    """Estimate the share of a patience's deals that can be won.

    Each deal is solved with every card known. Run the same command again to resume.
    """
    from cardtable_solver import survey

    from ..survey_output.findings import Findings, label
    from ..survey_output.plot import check_plot, draw
    from ..survey_output.tables import print_tables

    if markdown and as_json:
        raise click.UsageError("give --markdown or --json, not both")
    if plan["jobs"] is not None and plan["scheduler"] is not None:
        raise click.UsageError("give --jobs or --scheduler, not both")
    if plan["scheduler"] is not None:
        # Dask logs tracebacks for a lost scheduler, which `survey` reports in a sentence.
        for logger in ("distributed.client", "tornado.application", "asyncio"):
            logging.getLogger(logger).disabled = True
    games = _variants(name, settings, house_rules, compared)
    if plot is not None:
        check_plot(Path(plot))
    file = _default_folder() if out is None else Path(out)
    found = {}
    for game in games:
        with _progress(label(game, games), plan["deals"], resumable=file is not None) as shown:
            found[game] = survey(game, file=file, memory=memory << 20, **shown, **plan)
    findings = Findings(found, plan["first"], plan["timeout"], plan["difficulty"])
    if as_json:
        print_json(findings.report())
    else:
        print_tables(findings, markdown)
    for path in dict.fromkeys(odds.file for odds in found.values() if odds.file):
        warn(f"A row for each deal is in {path}")
    if plot is not None:
        draw(findings, Path(plot))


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


@contextmanager
def _progress(label: str, deals: int, resumable: bool) -> Iterator[dict[str, Any]]:
    """The arguments with which `survey` shows how it is getting on."""
    progress = Progress(deals, "deals")

    def show(odds: "Odds") -> None:
        detail = f", {odds.winnable} winnable, {odds.unknown} unknown"
        progress.show(odds.deals, label=f"{label}: ", detail=detail)

    def notify(sentence: str) -> None:
        warn("\n" * sys.stderr.isatty() + sentence)  # a terminal's cursor is on the progress line

    try:
        with progress:
            yield {"progress": show, "notify": notify}
    except KeyboardInterrupt:
        if progress.has_begun and resumable:
            warn("Stopped. The same command resumes from here.")
        raise
