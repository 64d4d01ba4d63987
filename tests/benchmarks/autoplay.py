"""Counts the patiences in which automatic play ever sends a card home during random play.

python tests/benchmarks/autoplay.py
"""

import random
import time

from cardtable import Table, list_games, load_game

DEALS, MOVES = 6, 40


def is_helped(game):
    rng = random.Random(1)
    for deal in range(1, DEALS + 1):
        table = Table(game.deal(deal))
        for _ in range(MOVES):
            if table.autoplay(finish=False):
                return True
            if moves := table.position.legal_moves():
                table.play(rng.choice(moves))
    return False


def main():
    games = [game for game in map(load_game, list_games()) if game.seats == 1]
    unhelped = [game.name for game in games if not is_helped(game)]
    print(f"{len(games) - len(unhelped)} of {len(games)} patiences are helped. These are not:")
    print(*unhelped)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
