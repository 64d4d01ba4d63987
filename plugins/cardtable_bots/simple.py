"""`simple`: rules of thumb in a trick game, and the best immediate gain in any other."""

from cardtable import Game, Move, View

from .general import greedy_move
from .loading import choices
from .strong import patience_move
from .tricks import beginners_move, model_for

_SOLVER_SECONDS = 0.025


class SimpleBot:
    def __init__(self, game: Game, seed: int = 1) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        if len(moves := choices(view)) == 1:
            return moves[0]
        if view.game.seats == 1:
            return patience_move(view, _SOLVER_SECONDS)
        model = model_for(view.game)
        return (model and beginners_move(view, model)) or greedy_move(view, self._seed)
