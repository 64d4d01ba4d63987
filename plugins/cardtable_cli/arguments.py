"""The arguments that commands share."""

import functools
import random
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import click

from cardtable import (
    LAST_DEAL,
    Game,
    NotationError,
    OptionError,
    Position,
    Table,
    UnknownCards,
    View,
    quoted,
    read_deal,
)

Command = Callable[..., Any]

_T = TypeVar("_T")
_FROM_FORMAT = "cardtable.from_format"


def _deal_number(text: str) -> int | str:
    with suppress(ValueError):
        text = str(int(text))  # as Python spells a number: +7, 1_000
    try:
        return read_deal(text)
    except NotationError as error:
        raise click.BadParameter(str(error)) from None


json_flag = click.option("--json", "as_json", is_flag=True, help="Report in JSON.")
"""A decorator that adds `--json`, passed as `as_json`."""

option_flag = click.option(
    "-o", "--option", "settings", multiple=True, metavar="KEY=VALUE", help="Set a game option."
)
house_rule_flag = click.option(
    "--house-rule", "house_rules", multiple=True, metavar="NAME", help="Add a house rule."
)
deal_flag = click.option(
    "--deal",
    "number",
    type=_deal_number,
    metavar="N",
    help="The deal number: ours, or ms:N, fcpro:N or pysol:N.",
)
"""A decorator that adds `--deal`, passed as `number`."""


def from_flag(command: Command) -> Command:
    """A decorator that adds `--from`, passed as `file`, and `--from-format` for `open_start`."""
    format_flag = click.option(
        "--from-format",
        metavar="NAME",
        expose_value=False,
        callback=lambda context, _, name: context.meta.update({_FROM_FORMAT: name}),
        help="The file's format, such as rows or columns, if it could be in two.",
    )
    file_flag = click.option(
        "--from", "file", metavar="FILE", help="Start from a file, or - for standard input."
    )
    return file_flag(format_flag(command))


def read_settings(settings: Iterable[str]) -> dict[str, str]:
    """The `-o key=value` flags as a dictionary."""
    options: dict[str, str] = {}
    for setting in settings:
        key, sign, value = setting.partition("=")
        key = key.strip().lower().replace("-", "_")
        if not sign:
            raise OptionError(
                f"write an option as KEY=VALUE, as in -o draw=3, not {quoted(setting)}"
            )
        if key == "house_rules":
            raise OptionError("a house rule is not an option; add one with --house-rule NAME")
        if options.setdefault(key, value) != value:
            raise OptionError(f"the option {quoted(key)} is given twice, with different values")
    return options


def open_game(name: str, options: Mapping[str, str], house_rules: Iterable[str] = ()) -> Game:
    """The game that GAME stands for: a name, a .py file or a rules file."""
    import cardtable_formats

    return cardtable_formats.open_game(name, house_rules, **options)


def game_arguments(command: Command) -> Command:
    """A decorator that adds GAME, `-o` and `--house-rule`, and passes the loaded `game`."""

    @click.argument("name", metavar="GAME")
    @option_flag
    @house_rule_flag
    @functools.wraps(command)
    def with_game(
        name: str, settings: tuple[str, ...], house_rules: tuple[str, ...], **rest: Any
    ) -> Any:
        return command(game=open_game(name, read_settings(settings), house_rules), **rest)

    return with_game


class Start(NamedTuple):
    """The table that a command starts from, and its deal number if it has one."""

    table: Table
    number: int | str | None

    @property
    def position(self) -> Position:
        return self.table.position


def random_deal() -> int:
    return random.SystemRandom().randint(1, LAST_DEAL)


def open_start(game: Game, number: int | str | None, file: str | None) -> Start:
    """What `--deal` or `--from` asks for. With neither, a random deal.

    A record brings its moves and its own options, so go on with `start.table.game`.
    """
    try:
        return _open(game, number, file, _start_from_text)
    except UnknownCards as error:
        raise UnknownCards(f"{error}; `cardtable hint` advises without them") from None


def open_view(game: Game, number: int | str | None, file: str | None) -> View:
    """As `open_start`, but only what the seat to act sees, so the file may have `??` for cards."""
    from cardtable_formats import parse_view

    found = _open(game, number, file, parse_view)
    return found.table.view(found.position.turn) if isinstance(found, Start) else found


def _start_from_text(game: Game, text: str, name: str, format: str | None) -> Start:
    from cardtable_formats import parse_position

    return Start(Table(parse_position(game, text, name, format=format)), None)


def _open(
    game: Game, number: int | str | None, file: str | None, parse: Callable[..., _T]
) -> Start | _T:
    context = click.get_current_context(silent=True)
    format = context.meta.get(_FROM_FORMAT) if context else None
    if file is None:
        if format is not None:
            raise click.UsageError("--from-format goes with --from")
        number = number or random_deal()
        return Start(Table(game.deal(number)), number)
    if number is not None:
        raise click.UsageError("give --deal or --from, not both")
    from cardtable_formats import read_deal_text
    from cardtable_store import is_record, parse_record

    text, name = read_deal_text(game, file), file_label(file)
    if format is None and is_record(text):
        record = parse_record(text, game, name)
        return Start(record.table(), record.deal)
    return parse(game, text, name, format=format)


def file_label(file: str) -> str:
    """What messages call a file."""
    return "standard input" if file == "-" else file
