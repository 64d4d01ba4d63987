"""Scenarios to start from, for a package that builds on an installed game."""

from cardtable import Game, IllegalMove, Move, Position, write_moves

from ..game_under_test import QUICK, GameUnderTest
from ..scenarios import VERSION, Scenario, scenario_text

DEALS_TRIED = 50
_HEAD = f"""# What you expect of the rules. Change these as you change the rules, and add your own.
version = {VERSION}
"""


def for_variant(base: Game) -> str:
    """The first move of a deal, and the base game's own win."""
    moves = [str(move) for move in base.deal(1).legal_moves()[:1]]
    tables = [scenario_text(name="The first deal", deal=1, allowed=write_moves(moves))]
    for walk in GameUnderTest(base, QUICK, None, None).scenario_walks:
        scenario, end = walk.start, walk.visits[-1] if walk.visits else None
        if isinstance(scenario, Scenario) and end and end.moves and end.position.is_won:
            start = {"position": scenario.position, "rest": scenario.rest, "deal": scenario.deal}
            given = {"options": scenario.options, "house_rules": scenario.house_rules} | start
            kept = {key: value for key, value in given.items() if value}
            tables.append(
                scenario_text(name="The win", **kept, play=write_moves(end.moves), result="won")
            )
            break
    return "\n".join([_HEAD, *tables])


def for_house_rule(game: Game) -> str:
    """The first deal whose opening the house rule narrows, if one is found."""
    deals = range(1, DEALS_TRIED + 1)
    deal = next((deal for deal in deals if _vetoed(game.deal(deal))), 1)
    opening = game.deal(deal)
    keys: dict[str, object] = {"only": write_moves(opening.legal_moves())}
    for move in _vetoed(opening)[:1]:
        try:
            opening.find_move(move)
        except IllegalMove as error:
            keys["refused"] = {str(move): error.reason}
    return "\n".join(
        [_HEAD, scenario_text(name="The first move", game=game.name, deal=deal, **keys)]
    )


def _vetoed(position: Position) -> list[Move]:
    return [move for move in position.rule_moves() if move not in position.legal_moves()]
