"""Results, score sheets, times and statistics as every front end writes them."""

from collections.abc import Iterable
from typing import NamedTuple

from cardtable import View
from cardtable_store import Statistics

from .game_in_play import GameInPlay
from .names import side_name

Cells = tuple[str, ...]

_COUNTS = ("Played", "Won", "Lost", "Streak")
_HEADINGS = (*_COUNTS, "Best streak", "Best time", "Best score", "Hints", "Undos")
_BRIEF_HEADINGS = (*_COUNTS, "Longest", "Time", "Score", "Hints", "Undos")


class SheetRow(NamedTuple):
    """One hand. Each field has an entry for every side."""

    points: tuple[int, ...]
    totals: tuple[int, ...]
    notes: tuple[str, ...]


class ScoreSheet(NamedTuple):
    """A column for each side, and a row for each hand that has ended."""

    headings: Cells
    rows: tuple[SheetRow, ...]
    target: int | None
    """The score that ends the game, if one does."""


def score_sheet(view: View) -> ScoreSheet:
    sides = view.game.layout.seats.sides
    rows = (
        SheetRow._make(tuple(by_seat[side[0]] for side in sides) for by_seat in hand)
        for hand in view.sheet
    )
    headings = tuple(side_name(view, side) for side in sides)
    return ScoreSheet(headings, tuple(rows), view.game.goal.target)


def result_text(play: GameInPlay, seat: int | None = None) -> str | None:
    """How the game has ended, as told to a seat. None while it is open."""
    view = play.view(seat)
    if play.outcome == "solved":
        return "The solver finished this game."
    if not (winners := view.winners):
        endings = {"lost": "There is no move left.", "given up": "This game was given up."}
        return endings.get(play.outcome or "")
    is_one_side = winners == tuple(sorted(view.game.layout.seats.side_of(winners[0])))
    verb = "wins" if len(winners) == 1 and view.seat not in winners else "win"
    ending = "!" if view.seat in winners else "."
    return f"{side_name(view, winners)} {verb if is_one_side else 'share the win'}{ending}"


def clock_text(seconds: float) -> str:
    """The time as a clock shows it, in whole seconds that have passed: 0:59, 1:02:03."""
    minutes, whole = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{whole:02}" if hours else f"{minutes}:{whole:02}"


def statistics_rows(
    results: Iterable[Statistics], brief: bool = False
) -> tuple[Cells, list[Cells]]:
    """Headings for a table of statistics, and a row for each result. `brief` fits 80 columns."""
    return _BRIEF_HEADINGS if brief else _HEADINGS, list(map(_cells, results))


def _cells(result: Statistics) -> Cells:
    won = result.won if result.win_rate is None else f"{result.won} ({result.win_rate:.0%})"
    time = None if result.best_seconds is None else clock_text(result.best_seconds)
    counts = (result.played, won, result.lost, result.streak, result.best_streak)
    figures = (*counts, time, result.best_score, result.hints, result.undos)
    return tuple("-" if figure is None else str(figure) for figure in figures)
