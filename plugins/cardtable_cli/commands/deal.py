"""`cardtable deal`."""

import click

from cardtable import Game

from ..arguments import deal_flag, from_flag, game_arguments, json_flag, open_start
from ..output import print_json, say, warn


@click.command("deal")
@game_arguments
@deal_flag
@from_flag
@click.option(
    "--format",
    "format_name",
    metavar="NAME",
    help="Write another program's format, such as fc-solve, pysol, solvitaire or klondike-solver.",
)
@json_flag
def command(
    game: Game, number: int | str | None, file: str | None, format_name: str | None, as_json: bool
) -> None:
    """Print a deal, or convert one to another format."""
    start = open_start(game, number, file)
    if format_name is None:
        text = str(start.position)
    else:
        from cardtable_formats import write_position

        text = write_position(start.position, format_name).removesuffix("\n")
    if as_json:
        options = dict(start.table.game.options)
        print_json({"game": game.name, "options": options, "deal": start.number, "position": text})
        return
    if number is None and file is None:
        warn(f"Deal {start.number}")
    say(text)
