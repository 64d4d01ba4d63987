"""A survey's findings as tables, in plain text or Markdown."""

import re
from collections.abc import Iterator, Mapping
from math import ceil, floor
from typing import NamedTuple

from cardtable import Game
from cardtable_solver import GRADES, Comparison, Odds

from ..output import aligned, say
from .findings import Findings


class _Section(NamedTuple):
    caption: str
    header: tuple[str, ...]
    rows: list[tuple[object, ...]]
    """Each begins with its label."""


def print_tables(findings: Findings, markdown: bool) -> None:
    write = _markdown if markdown else _plain
    blocks = ["\n".join(write(section)) for section in _sections(findings) if section.rows]
    if any(odds.unknown for odds in findings.odds.values()):
        blocks.append(
            "Unknown deals widen the interval. A longer --timeout tries only those again."
        )
    say("\n\n".join(blocks))


def _sections(findings: Findings) -> Iterator[_Section]:
    def each(odds: Mapping[Game, Odds], *counts: str) -> list[tuple[object, ...]]:
        return [
            (findings.label(game), *(getattr(one, name) for name in counts), *_share(one))
            for game, one in odds.items()
        ]

    changes = [(findings.change_label(change), change) for change in findings.changes()]
    verdicts = ("winnable", "unwinnable", "unknown")
    yield _Section(
        f"Deals {findings.span}, with every card known, and {findings.timeout:g} s for each.",
        (*verdicts, "won", "95% interval"),
        each(findings.odds, *verdicts),
    )
    yield _Section(
        "Each change, deal by deal. The difference is in percentage points.",
        ("gained", "lost", "undecided", "difference", "95% interval"),
        [(name, *_effect(change.solver, undecided=True)) for name, change in changes],
    )
    players = {game: odds.player for game, odds in findings.odds.items() if odds.player}
    yield _Section(
        "A player who follows the hints, and sees no hidden card.",
        ("wins", "losses", "won", "95% interval"),
        each(players, "winnable", "unwinnable"),
    )
    yield _Section(
        "Each change, for that player.",
        ("gained", "lost", "difference", "95% interval"),
        [(name, *_effect(c.player, undecided=False)) for name, c in changes if c.player],
    )
    if findings.is_graded:
        yield _Section(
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


def _plain(section: _Section) -> Iterator[str]:
    yield section.caption
    yield from aligned([("", *section.header), *section.rows])


def _markdown(section: _Section) -> Iterator[str]:
    yield section.caption + "\n"
    yield "| " + " | ".join(("rules", *section.header)) + " |"
    yield "|---|" + "--:|" * len(section.header)
    for name, *cells in section.rows:
        text = re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", " ".join(str(name).split()))
        yield "| " + " | ".join([text, *map(str, cells)]) + " |"
