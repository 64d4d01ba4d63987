"""Finds the subcommands, and turns errors into one message."""

import io
import os
import sys
from pathlib import Path

import click

from cardtable import CardtableError, LoadError, list_plugins, load_plugin, unknown
from cardtable_workers import guard_command

from .output import warn

COMMANDS = "cardtable.commands"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list_plugins(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        command = load_plugin(COMMANDS, cmd_name, "command")
        if not isinstance(command, click.Command):
            raise LoadError(f"the command {cmd_name!r} is not a click command")
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0].lower() not in self.list_commands(ctx) and not ctx.resilient_parsing:
            ctx.fail(unknown("command", args[0], self.list_commands(ctx)))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = []
        for name in self.list_commands(ctx):
            try:
                rows.append((name, self.get_command(ctx, name).get_short_help_str(66)))
            except LoadError as error:
                rows.append((name, str(error)))
        with formatter.section("Commands"):
            formatter.write_dl(rows)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardtable", message="cardtable %(version)s")
def cardtable() -> None:
    """Play, test and solve card games. Start with: cardtable play klondike"""


def run() -> int:
    """Run the command line. Returns the exit status."""
    _prepare_streams()
    try:
        with guard_command(warn, strict_output="--json" in sys.argv):
            status = cardtable.main(prog_name="cardtable", standalone_mode=False)
            sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        status = error.exit_code
    except click.Abort:
        raise KeyboardInterrupt from None
    except CardtableError as error:
        warn(f"Error: {error}")
        status = 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            place = f"{error.filename}: " if error.filename else ""
            warn(f"Error: {place}{error.strerror or error}")
        _discard_output()
        status = 1
    return status if isinstance(status, int) else 0


def _prepare_streams() -> None:
    """A stream that was closed acts as an empty one, and no character stops the command."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _discard_output() -> None:
    """Python flushes again as it exits, which would report a closed pipe or full disk twice."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
