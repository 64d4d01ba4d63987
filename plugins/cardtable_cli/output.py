"""Printing. Text from files and plugins must not be able to steer the terminal."""

import json
import re
import shutil
import textwrap
from collections.abc import Iterable

import click

from cardtable import Game, rules_page

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: object) -> str:
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(text))


def say(text: object = "") -> None:
    click.echo(printable(text))


def warn(text: object) -> None:
    click.echo(printable(text), err=True)


def aligned(rows: Iterable[Iterable[object]]) -> list[str]:
    """The lines of a table, with the first column flush left and the others flush right."""
    texts = [list(map(printable, cells)) for cells in rows]
    first, *widths = (max(map(len, column)) for column in zip(*texts, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in texts]


def print_json(report: object) -> None:
    """Print a command's report for `--json`."""
    click.echo(json.dumps(report, indent=2))


def print_rules(game: Game) -> None:
    width = max(20, min(80, shutil.get_terminal_size().columns))
    for number, (heading, paragraphs) in enumerate(rules_page(game)):
        click.secho("\n" * bool(number) + printable(heading), bold=True)
        bullet = "- " if number else "  "
        for paragraph in paragraphs:
            say(textwrap.fill(paragraph, width, initial_indent=bullet, subsequent_indent="  "))
