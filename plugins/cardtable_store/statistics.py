"""What the saved games add up to."""

from collections import defaultdict
from itertools import groupby

from attrs import field, frozen

from .game_reference import GameReference, Options
from .rows import Row, reference_in


@frozen
class Statistics:
    """The player's results at one game, with one choice of options and house rules."""

    game: str
    options: Options
    house_rules: tuple[str, ...]
    played: int
    won: int
    lost: int
    streak: int
    """Wins since the last loss."""
    best_streak: int
    best_seconds: float | None
    best_score: int | None
    seconds: float
    hints: int
    undos: int
    files: tuple[str, ...] = ()
    """The paths of its Python files, which tell apart games of one name."""
    open: int = field(init=False)
    """Games that are neither won nor lost."""
    win_rate: float | None = field(init=False)
    """The share of wins among the games that have ended, if any has."""

    @open.default
    def _open(self) -> int:
        return self.played - self.won - self.lost

    @win_rate.default
    def _win_rate(self) -> float | None:
        return self.won / (self.won + self.lost) if self.won + self.lost else None


def add_up(games: list[Row]) -> list[Statistics]:
    """One result for each game and choice of options. `games` are in the order that they ended."""
    references = [reference_in(row) for row in games]
    in_place = {(_names(r), r.files): r for r in references if r.files and not r.has_moved}
    groups = defaultdict(list)
    for row, reference in zip(games, references, strict=True):
        files, title = reference.files, ""
        if reference.has_moved:  # it belongs with a file of its name that is still there
            candidates = (r for r in in_place.values() if _names(r) == _names(reference))
            files = next((r.files for r in candidates if reference.may_be_from(r)), ())
            title = "" if files else reference.title or ""
        options = tuple(sorted((key, str(value)) for key, value in reference.options.items()))
        groups[_names(reference), options, files, title, reference.compact_rules].append(row)
    return [_add_up_group(groups[key], files=key[2]) for key in sorted(groups)]


def _names(reference: GameReference) -> tuple[str, tuple[str, ...]]:
    return reference.game, tuple(sorted(reference.house_rules))


def _add_up_group(games: list[Row], files: tuple[str, ...]) -> Statistics:
    def known(column: str) -> list[int]:
        return [game[column] for game in games if game[column] is not None]

    reference = reference_in(games[0])
    wins = [game["outcome"] == "won" for game in games if game["outcome"]]
    streaks = [sum(run) for _, run in groupby(wins)] or [0]
    best = min if games[0]["lowest_best"] else max
    return Statistics(
        game=reference.game,
        options=reference.options,
        house_rules=reference.house_rules,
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
        files=files,
    )
