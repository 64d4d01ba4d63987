"""What the solver can be asked about."""

from cardtable import Game, Position, Table, View

from .result import SolverError


def require_patience(subject: object, kind: type[Game | Position | Table | View]) -> None:
    """Refuse anything but a game, position, table or view, as `kind` says, of one seat."""
    if not isinstance(subject, kind):
        raise SolverError(f"this takes a {kind.__name__}, not a {type(subject).__name__}")
    game = subject if isinstance(subject, Game) else subject.game
    if game.seats > 1:
        raise SolverError(f"{game.name} is not a patience, so it cannot be solved")
