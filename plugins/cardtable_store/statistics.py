"""What the saved games add up to."""

import sqlite3
from collections import defaultdict
from itertools import groupby

from attrs import frozen

from .recipe import Choices, label, stem
from .saves import recipe_in


@frozen
class Statistics:
    """The player's results at one game, with one choice of options and house rules."""

    game: str
    options: Choices
    house_rules: tuple[str, ...]
    played: int
    won: int
    lost: int
    """Games that are neither won nor lost are still open."""
    streak: int
    """Wins since the last loss."""
    best_streak: int
    best_seconds: float | None
    best_score: int | None
    seconds: float
    hints: int
    undos: int


def gather(connection: sqlite3.Connection, name: str | None) -> list[Statistics]:
    groups = defaultdict(list)
    for row in connection.execute("SELECT * FROM games WHERE played ORDER BY decided, rowid"):
        recipe = recipe_in(row)
        if name is None or label(name) in (recipe.game, stem(recipe.game)):
            options = sorted((key, str(value)) for key, value in recipe.options.items())
            groups[recipe.game, tuple(sorted(recipe.house_rules)), tuple(options)].append(row)
    return [_add_up(groups[key]) for key in sorted(groups)]


def _add_up(games: list[sqlite3.Row]) -> Statistics:
    def known(column: str) -> list[int]:
        return [game[column] for game in games if game[column] is not None]

    recipe = recipe_in(games[0])
    wins = [game["outcome"] == "won" for game in games if game["outcome"]]
    streaks = [sum(run) for _, run in groupby(wins)] or [0]
    best = min if games[0]["lowest_best"] else max
    return Statistics(
        game=recipe.game,
        options=recipe.options,
        house_rules=recipe.house_rules,
        played=len(games),
        won=wins.count(True),
        lost=wins.count(False),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_seconds=min(known("seconds_to_win"), default=None),
        best_score=best(known("score"), default=None),
        seconds=sum(known("seconds")),
        hints=sum(known("hints")),
        undos=sum(known("undos")),
    )
