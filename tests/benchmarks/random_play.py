"""Random play (list the moves, play one) beside OpenSpiel's C++ solitaire, and start-up times.

Needs `pip install open-spiel`. Rates are per second of CPU time.
"""

import random
import statistics
import subprocess
import sys
import time
from itertools import count

import pyspiel

import cardtable

SECONDS = 1
ROUNDS = 5
MOVES_A_GAME = 150  # where OpenSpiel's solitaire stops


def our_games(name):
    game, rng = cardtable.load_game(name), random.Random(1)
    for number in count(1):
        position, steps = game.deal(number), 0
        while steps < MOVES_A_GAME and (moves := position.legal_moves()):
            position = position.play(rng.choice(moves))
            steps += 1
        yield steps


def open_spiel_games():
    game, rng = pyspiel.load_game("solitaire"), random.Random(1)
    while True:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
        yield steps


def rate(games):
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        steps += next(games)
    return steps / spent


def start_up(*arguments):
    start = time.perf_counter()
    command = [sys.executable, "-m", "cardtable_cli", *arguments]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    players = {"OpenSpiel solitaire": open_spiel_games()}
    players |= {name: our_games(name) for name in ("klondike", "king-albert", "hearts")}
    rounds = [{name: rate(games) for name, games in players.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in players}
    for name, steps in rates.items():
        print(f"{name:20} {steps:9,.0f} steps/s {steps / rates['OpenSpiel solitaire']:5.2f}")
    for arguments in (["list"], ["deal", "klondike", "--deal", "1"]):
        seconds = statistics.median(start_up(*arguments) for _ in range(11))
        print(f"cardtable {arguments[0]:10} {seconds:9.2f} s")


if __name__ == "__main__":
    main()
