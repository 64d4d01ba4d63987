"""`strong`: searches over sampled deals that agree with all that it has seen."""

from cardtable import Game, Move, View

from . import hearts
from .loading import choices
from .racing import LONGEST_THOUGHT, Budget
from .sampling import sampled_move


class StrongBot:
    """The same view, seed and `work` give the same move, unless the `seconds` run out first."""

    def __init__(
        self, game: Game, seed: int = 1, *, work: float = 1, seconds: float | None = LONGEST_THOUGHT
    ) -> None:
        self._seed, self._work, self._seconds = seed, work, seconds

    def choose(self, view: View) -> Move:
        moves, budget = choices(view), Budget(self._work, self._seconds)
        if len(moves) == 1:
            return moves[0]
        if (variant := hearts.recognise(view.game)) and hearts.is_regular(view):
            return hearts.Search(view, variant, self._seed, budget).move()
        return sampled_move(view, self._seed, budget)
