"""`strong`: searches over sampled deals that agree with all that it has seen."""

from cardtable import Game, Move, View

from .sampling import SamplingBot


class StrongBot:
    def __init__(self, game: Game, seed: int = 1, *, work: float = 1) -> None:
        self._general = SamplingBot(game, seed, work=work)

    def choose(self, view: View) -> Move:
        return self._general.choose(view)
