"""What the harness finds, and the report that holds it."""

from collections.abc import Mapping
from textwrap import indent

from attrs import frozen


@frozen
class Finding:
    """One failure, or one piece of advice. `str(finding)` is ready to print."""

    check: str
    game: str
    """The game, with the options and house rules under which it was seen."""
    message: str
    position: str = ""
    """The table at that moment, in the notation that `game.parse_position` reads."""
    command: str = ""
    """A command that shows it again."""

    def __str__(self) -> str:
        lines = [f"{self.game}: {self.check}: {self.message}", indent(self.position, "    ")]
        if self.command:
            lines.append(f"  To see it again: {self.command}")
        return "\n".join(filter(None, lines))


@frozen
class Report:
    """The outcome of checking one game."""

    game: str
    failures: tuple[Finding, ...]
    advice: tuple[Finding, ...]
    expected: Mapping[str, str]
    """The checks that failed as the game said they would, with its reasons."""
    skipped: Mapping[str, str]
    """The checks that do not apply, and why."""
    positions: int
    """How many positions were visited."""
