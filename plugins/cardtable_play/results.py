"""Times and statistics as every front end writes them."""

from collections.abc import Iterable

from cardtable_store import Statistics

Cells = tuple[str, ...]

_COUNTS = ("Played", "Won", "Lost", "Streak")
_HEADINGS = (*_COUNTS, "Best streak", "Best time", "Best score", "Hints", "Undos")
_BRIEF_HEADINGS = (*_COUNTS, "Longest", "Time", "Score", "Hints", "Undos")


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
