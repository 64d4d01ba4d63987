"""Loading what was named for checking: a game, or a house rule on a game that takes it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cardtable import CardtableError, Game, list_games, list_house_rules, load_file, load_game
from cardtable_formats import open_game

from .scenarios import read_scenarios
from .sidecars import house_rule_scenarios

USUAL_GAME = "klondike"
"""What a house rule is tried on, unless its scenarios name another game."""


def load_for_checking(
    game: object, options: Mapping[str, object], house_rules: Sequence[str | Path]
) -> Game:
    if isinstance(game, Game):
        if not options and not house_rules:
            return game
        every_rule = [*game.house_rules, *house_rules]
        return load_game(game.source, every_rule, **{**game.options, **options})
    if isinstance(game, str | Path):
        return open_game(game, house_rules, **options)
    return load_game(game, house_rules, **options)


def game_for_house_rule(name: object) -> str | None:
    """The game on which to check it, if the name or file is that of a house rule."""
    if not isinstance(name, str | Path) or not _is_house_rule(str(name)):
        return None
    return _game_of_scenarios(str(name)) or USUAL_GAME


def _is_house_rule(name: str) -> bool:
    if not name.lower().endswith(".py"):
        return name in list_house_rules() and name not in list_games()
    try:
        defined = {word for word in dir(load_file(name)) if word.startswith("cardtable_")}
    except CardtableError:
        return False
    if not defined or "cardtable_extends" in defined:
        return False
    return "cardtable_layout" not in defined or _game_of_scenarios(name) is not None


def _game_of_scenarios(rule: str) -> str | None:
    with suppress(CardtableError):
        if path := house_rule_scenarios(rule):
            return next((each.game for each in read_scenarios(path).scenarios if each.game), None)
    return None
