"""The work on one deal, which may be done in another process or on another machine."""

import pickle
from functools import lru_cache

from attrs import frozen

from cardtable import Game

from ..result import SolverError
from ..solving import solve
from .fingerprint import fingerprint
from .ledger import Row


@frozen
class Task:
    """Call it with a deal number. It can be pickled."""

    game: Game | bytes
    """Pickled if it is to travel, so that a worker loads it once and not for every deal."""
    rules: str
    limit_ms: int
    memory: int

    def __call__(self, deal: int) -> Row:
        game = _unpickled(self.game, self.rules) if isinstance(self.game, bytes) else self.game
        result = solve(game.deal(deal), self.limit_ms / 1000, memory=self.memory, shorten=False)
        ms = round(result.seconds * 1000)
        return Row(deal, result.verdict, ms, self.limit_ms, result.nodes, result.engine)


@lru_cache(maxsize=8)
def _unpickled(pickled: bytes, rules: str) -> Game:
    game: Game = pickle.loads(pickled)
    if fingerprint(game) != rules:
        raise SolverError(
            f"a worker has other rules for {game.name}: its file was edited during the survey, "
            "or differs on that machine"
        )
    return game
