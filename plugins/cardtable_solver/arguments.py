"""Checks the first argument of the solver's public functions."""

from cardtable import Game, Position, Table, View

from .result import SolverError


def require_patience(given: object, kind: type[Game | Position | Table | View]) -> None:
    """Refuse anything but a game, position, table or view, as `kind` says, of one seat."""
    if not isinstance(given, kind):
        raise SolverError(f"this takes a {kind.__name__}, not a {type(given).__name__}")
    game = given if isinstance(given, Game) else given.game
    if game.seats > 1:
        raise SolverError(f"{game.name} is not a patience, so it cannot be solved")
