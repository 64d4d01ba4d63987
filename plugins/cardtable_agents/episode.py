"""One game being played by agents. Both kinds of environment hold one."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable import LAST_DEAL, CardtableError, Game, Move, Table, View, load_game

from .actions import Actions
from .observations import Observer

RENDER_MODES = ["ansi", "human"]


class Episode:
    def __init__(
        self, game: Game | str, render_mode: str | None, max_moves: int, spare: int
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise CardtableError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self.game = game if isinstance(game, Game) else load_game(game)
        self.actions, self.observer = Actions(self.game, spare), Observer(self.game)
        self._render_mode, self._max_moves = render_mode, max_moves
        self._begin(1)

    def reset(self, rng: np.random.Generator, options: Mapping[str, Any] | None) -> None:
        self._begin((options or {}).get("deal") or int(rng.integers(1, LAST_DEAL, endpoint=True)))

    def _begin(self, deal: int | str) -> None:
        self.deal, self.steps = deal, 0
        self.position = self.game.deal(deal)
        self.legal = self.actions.legal(self.position)
        self._table = Table(self.position)
        self._moves: list[Move] = []

    def play(self, move: Move) -> None:
        self.position = self.position.play(move)
        self.legal = self.actions.legal(self.position)
        self._moves.append(move)

    @property
    def is_truncated(self) -> bool:
        return bool(self.legal) and self.steps >= self._max_moves

    def mask(self, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(self.actions.count, np.int8)
        if seat == self.position.turn:
            mask[list(self.legal)] = 1
        return mask

    def view(self, seat: int) -> View:
        # A table costs more than a step does, so it catches up only when it is asked for.
        for move in self._moves[len(self._table.history) :]:
            self._table.play(move)
        return self._table.view(seat)

    def render(self) -> str | None:
        """The table as the seat to act sees it."""
        text = str(self.position.seen_by(self.position.turn))
        if self._render_mode == "human":
            print(text, end="\n\n")
        return text if self._render_mode == "ansi" else None
