"""A patience as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cardtable import CardtableError, Game, Move, View

from .episode import RENDER_MODES, Episode
from .observations import Observation


class PatienceEnv(gymnasium.Env[Observation, Any]):
    """The reward is the progress made, as a share of the deck, and 1 more for a win."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: Game | str,
        *,
        render_mode: str | None = None,
        max_moves: int = 1000,
        spare: int = 256,
    ) -> None:
        self._episode = episode = Episode(game, render_mode, max_moves, spare)
        if episode.game.seats > 1:
            raise CardtableError(f"{episode.game.name} has several seats; use SeatsEnv")
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(episode.actions.count)
        self.observation_space = episode.observer.space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal at random, or `options["deal"]`."""
        super().reset(seed=seed)
        self._episode.reset(self.np_random, options)
        return self._observed()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that is not legal changes nothing, but counts towards `max_moves`."""
        episode, reward = self._episode, 0.0
        episode.steps += 1
        if move := episode.legal.get(int(action)):
            game, before = episode.game, episode.position
            episode.play(move)
            gain = game.progress(episode.position) - game.progress(before)
            reward = gain / len(game.layout.deck.cards) + episode.position.is_won
        observation, info = self._observed()
        info["illegal"] = move is None
        return observation, reward, not episode.legal, episode.is_truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action, under the name that Stable-Baselines3 asks for."""
        return self._episode.mask(0)

    def legal_moves(self) -> dict[int, Move]:
        """The move that each legal action makes."""
        return dict(self._episode.legal)

    def view(self) -> View:
        """All that the player knows, with the cards that have gone out of sight."""
        return self._episode.view(0)

    def render(self) -> Any:
        return self._episode.render()

    def _observed(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        position = self._episode.position
        info = {"action_mask": self.action_masks(), "won": position.is_won}
        return self._episode.observer.observe(position, 0), info


gymnasium.register("cardtable/Patience-v0", entry_point=f"{__name__}:PatienceEnv")
