"""A game of several seats as a PettingZoo AEC environment."""

from copy import deepcopy
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv

from cardtable import CardtableError, Game, IllegalMove, Move, View

from .episode import RENDER_MODES, Episode


class SeatsEnv(AECEnv):  # type: ignore[misc]
    """The agents are `player_0` and so on. A reward is the change in a seat's score.

    It is negated where the lowest score wins, so that more is always better.
    """

    metadata = {"name": "cardtable_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        game: Game | str,
        *,
        render_mode: str | None = None,
        max_moves: int = 10_000,
        spare: int = 256,
    ) -> None:
        super().__init__()
        self._episode = episode = Episode(game, render_mode, max_moves, spare)
        if episode.game.seats == 1:
            raise CardtableError(f"{episode.game.name} is a patience; use PatienceEnv")
        self.render_mode = render_mode
        self._seats = {f"player_{seat}": seat for seat in range(episode.game.seats)}
        self.possible_agents = list(self._seats)
        mask = Box(0, 1, (episode.actions.count,), np.int8)
        seen = Dict({"observation": episode.observer.space, "action_mask": mask})
        self.observation_spaces = {agent: deepcopy(seen) for agent in self._seats}
        self.action_spaces = {agent: Discrete(episode.actions.count) for agent in self._seats}
        self._sign = -1 if episode.game.goal.best == "lowest" else 1
        self._rng = np.random.default_rng()

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal at random, or `options["deal"]`."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._episode.reset(self._rng, options)
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> dict[str, Any]:
        episode, seat = self._episode, self._seats[agent]
        seen = episode.observer.observe(episode.position, seat)
        return {"observation": seen, "action_mask": episode.mask(seat)}

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises `IllegalMove`, and changes nothing."""
        agent, episode = self.agent_selection, self._episode
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or (move := episode.legal.get(int(action))) is None:
            raise IllegalMove(f"action {action} is not legal for {agent} now")
        before = episode.position.scores
        episode.steps += 1
        episode.play(move)
        scores = zip(self.agents, episode.position.scores, before, strict=True)
        self.rewards = {each: self._sign * (now - was) for each, now, was in scores}
        self._cumulative_rewards[agent] = 0
        self._accumulate_rewards()
        self._select_agent()

    def legal_moves(self) -> dict[int, Move]:
        """The move that each legal action makes, for the agent to act."""
        return dict(self._episode.legal)

    def view(self, agent: str) -> View:
        """All that the agent knows, with its memory of the play so far."""
        return self._episode.view(self._seats[agent])

    def render(self) -> str | None:
        return self._episode.render()

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this method."""

    def _select_agent(self) -> None:
        episode = self._episode
        self.agent_selection = self.possible_agents[episode.position.turn]
        self.terminations = dict.fromkeys(self.agents, not episode.legal)
        self.truncations = dict.fromkeys(self.agents, episode.is_truncated)
        if self.render_mode == "human":
            self.render()
