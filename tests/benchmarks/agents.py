"""Random play through the environments, beside OpenSpiel's Hearts with its tensor.

Needs `pip install open-spiel`. Each step observes, reads the mask and acts. Rates are per second
of CPU time.
"""

import random
import statistics

import numpy as np
import pyspiel
from random_play import ROUNDS, rate

from cardtable_agents import PatienceEnv, SeatsEnv


def patience(name):
    env, rng = PatienceEnv(name, max_moves=150), random.Random(1)
    while True:
        (_, info), steps, done = env.reset(seed=rng.getrandbits(30)), 0, False
        while not done:
            _, _, over, truncated, info = env.step(rng.choice(np.flatnonzero(info["action_mask"])))
            steps, done = steps + 1, over or truncated
        yield steps


def seats(name):
    env, rng = SeatsEnv(name), random.Random(1)
    while True:
        env.reset(seed=rng.getrandbits(30))
        steps = 0
        for _ in env.agent_iter():
            seen, _, over, truncated, _ = env.last()
            env.step(None if over or truncated else rng.choice(np.flatnonzero(seen["action_mask"])))
            steps += not (over or truncated)
        yield steps


def open_spiel_hearts():
    game, rng = pyspiel.load_game("hearts"), random.Random(1)
    while True:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.information_state_tensor()
                steps += 1
            state.apply_action(rng.choice(state.legal_actions()))
        yield steps


def main():
    players = {
        "OpenSpiel hearts": open_spiel_hearts(),
        "hearts": seats("hearts"),
        "klondike": patience("klondike"),
    }
    rounds = [{name: rate(games) for name, games in players.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in players}
    for name, steps in rates.items():
        print(f"{name:20} {steps:9,.0f} steps/s {steps / rates['OpenSpiel hearts']:5.2f}")


if __name__ == "__main__":
    main()
