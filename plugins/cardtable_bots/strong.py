"""`strong`: searches over sampled deals that agree with all that it has seen."""

from cardtable import Game, Move, View

from .general import searched_move
from .halving import TIME_LIMIT, Budget
from .loading import choices
from .tricks import TrickSearch, model_for

_SOLVER_SECONDS = 0.1


class StrongBot:
    """The same view, seed and `work` give the same move, unless the `seconds` run out first."""

    def __init__(
        self, game: Game, seed: int = 1, *, work: float = 1, seconds: float | None = TIME_LIMIT
    ) -> None:
        self._seed, self._work, self._seconds = seed, work, seconds

    def choose(self, view: View) -> Move:
        moves, budget = choices(view), Budget(self._work, self._seconds)
        if len(moves) == 1:
            return moves[0]
        if view.game.seats == 1:
            return patience_move(view, min(self._work, 1) * _SOLVER_SECONDS)
        model = model_for(view.game)
        move = model and TrickSearch(view, model, self._seed, budget).move()
        return move or searched_move(view, self._seed, budget)


def patience_move(view: View, seconds: float) -> Move:
    from cardtable_solver import suggest

    return suggest(view, seconds) or view.legal_moves()[0]
