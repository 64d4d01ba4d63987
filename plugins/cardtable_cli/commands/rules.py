"""`cardtable rules`."""

import click

from cardtable import Game, rules_page

from ..arguments import game_arguments, json_flag
from ..output import print_json, print_rules


@click.command("rules")
@game_arguments
@json_flag
def command(game: Game, as_json: bool) -> None:
    """Explain a game's rules and options."""
    if as_json:
        print_json({"game": game.name, "sections": [part._asdict() for part in rules_page(game)]})
    else:
        print_rules(game)
