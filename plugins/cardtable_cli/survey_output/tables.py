"""A survey's findings as tables, in plain text or Markdown."""

import re
from collections.abc import Iterator, Mapping
from math import ceil, floor
from typing import NamedTuple

from cardtable import Game
from cardtable_solver import GRADES, Comparison, Odds

from ..output import say
from .findings import Findings


class _Table(NamedTuple):
    caption: str
    header: tuple[str, ...]
    rows: list[tuple[object, ...]]
    """Each begins with its label."""


def print_tables(findings: Findings, markdown: bool) -> None:
    write = _markdown if markdown else _plain
    blocks = ["\n".join(write(table)) for table in _tables(findings) if table.rows]
    if any(odds.unknown for odds in findings.odds.values()):
        blocks.append(
            "Unknown deals widen the interval. A longer --timeout tries only those again."
        )
    say("\n\n".join(blocks))


def _tables(findings: Findings) -> Iterator[_Table]:
    def each(odds: Mapping[Game, Odds], *counts: str) -> list[tuple[object, ...]]:
        return [
            (findings.label(game), *(getattr(one, name) for name in counts), *_share(one))
            for game, one in odds.items()
        ]

    changes = [(findings.change_label(change), change) for change in findings.changes()]
    verdicts = ("winnable", "unwinnable", "unknown")
    yield _Table(
        f"Deals {findings.span}, with every card known, and {findings.timeout:g} s for each.",
        (*verdicts, "won", "95% interval"),
        each(findings.odds, *verdicts),
    )
    yield _Table(
        "Each change, deal by deal. The difference is in percentage points.",
        ("gained", "lost", "undecided", "difference", "95% interval"),
        [(name, *_effect(change.solver, undecided=True)) for name, change in changes],
    )
    players = {game: odds.player for game, odds in findings.odds.items() if odds.player}
    yield _Table(
        "A player who follows the hints, and sees no hidden card.",
        ("wins", "losses", "won", "95% interval"),
        each(players, "winnable", "unwinnable"),
    )
    yield _Table(
        "Each change, for that player.",
        ("gained", "lost", "difference", "95% interval"),
        [(name, *_effect(c.player, undecided=False)) for name, c in changes if c.player],
    )
    if findings.is_graded:
        yield _Table(
            "Difficulty, of the deals that are not proved unwinnable.",
            (*GRADES, "ungraded"),
            [
                (
                    findings.label(game),
                    *findings.grade_counts(game).values(),
                    odds.winnable + odds.unknown - len(odds.grades),
                )
                for game, odds in findings.odds.items()
            ],
        )


def _share(odds: Odds) -> tuple[str, str]:
    low, high = _rounded_outwards(odds)
    return f"{odds.share:.1%}", f"{low}% to {high}%"


def _effect(comparison: Comparison, undecided: bool) -> tuple[object, ...]:
    low, high = _rounded_outwards(comparison)
    counts = len(comparison.gained), len(comparison.lost), *[comparison.undecided] * undecided
    return *counts, f"{100 * comparison.difference:+.1f}", f"{low:+} to {high:+}"


def _rounded_outwards(interval: Odds | Comparison) -> tuple[float, float]:
    return floor(interval.low * 1000) / 10, ceil(interval.high * 1000) / 10


def _plain(table: _Table) -> Iterator[str]:
    rows = [("", *table.header), *(tuple(map(str, row)) for row in table.rows)]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    yield table.caption
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])


def _markdown(table: _Table) -> Iterator[str]:
    yield table.caption + "\n"
    yield "| " + " | ".join(("rules", *table.header)) + " |"
    yield "|---|" + "--:|" * len(table.header)
    for name, *cells in table.rows:
        text = re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", " ".join(str(name).split()))
        yield "| " + " | ".join([text, *map(str, cells)]) + " |"
