"""`cardtable hint`."""

import click

from cardtable import Game

from ..arguments import deal_flag, from_flag, game_arguments, json_flag, open_view
from ..output import print_json, say


@click.command("hint")
@game_arguments
@deal_flag
@from_flag
@json_flag
def command(game: Game, number: int | str | None, file: str | None, as_json: bool) -> None:
    """Suggest a move, from only what the player can see.

    In a position given with --from, write ?? for each card that you cannot see.
    """
    if number is None and file is None:
        raise click.UsageError("give a position with --from FILE, or --deal N")
    from cardtable_bots import hint

    advice = hint(open_view(game, number, file))
    if as_json:
        moves = [str(move) for move in advice.moves]
        print_json({"move": next(iter(moves), None), "moves": moves, "text": advice.text})
    else:
        say(advice.text)
