"""`random`: any legal move."""

import random

from cardtable import Game, Move, View

from .loading import choices


class RandomBot:
    def __init__(self, game: Game, seed: int = 1) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        return self._rng.choice(choices(view))
