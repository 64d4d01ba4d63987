"""Progress of a long command, on standard error."""

import shutil
import sys
from time import monotonic
from typing import Self

import click

from .output import printable


class Progress:
    """One line that a terminal redraws, or a line now and then in a log."""

    def __init__(self, total: int, noun: str) -> None:
        self._total, self._noun = total, noun
        self._redraws = sys.stderr.isatty()
        self._first: tuple[float, int] | None = None
        self._shown_at = 0.0

    @property
    def has_begun(self) -> bool:
        return self._first is not None

    def show(self, done: int, *, label: str = "", detail: str = "") -> None:
        now, pause = monotonic(), 0.1 if self._redraws else 10
        if self._first and now < self._shown_at + pause and done < self._total:
            return
        self._shown_at = now
        began, done_then = self._first = self._first or (now, done)
        line = printable(f"{label}{done}/{self._total} {self._noun}{detail}")
        if done_then < done < self._total:
            each = (now - began) / (done - done_then)
            line += f", about {each * (self._total - done):.0f} s to go"
        if self._redraws:
            width = shutil.get_terminal_size().columns - 1
            line = f"\r{line[-width:]:{width}}"
        click.echo(line, err=True, nl=not self._redraws)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._first and self._redraws:
            click.echo(err=True)
