"""Printing. Text from files and plugins must not be able to steer the terminal."""

import json
import re

import click

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: object) -> str:
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(text))


def say(text: object = "") -> None:
    click.echo(printable(text))


def warn(text: object) -> None:
    click.echo(printable(text), err=True)


def print_json(report: object) -> None:
    """Print a command's report for `--json`."""
    click.echo(json.dumps(report, indent=2))
