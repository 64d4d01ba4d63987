"""How often a player who only follows hints wins.

python tests/benchmarks/hints.py klondike draw=3 --deals 100
"""

import argparse
from statistics import mean
from time import process_time

from cardtable import Table, load_game
from cardtable_solver import Odds, suggest


def follow_hints(table, timeout):
    """Play until there is no hint. Returns the CPU seconds that each hint took."""
    waits, moved_from = [], set()
    while True:
        started = process_time()
        move = suggest(table.view(), timeout)
        waits.append(process_time() - started)
        if move is None:
            return waits
        if move.kind != "deal":
            assert (table.position, move) not in moved_from, "the hints went round in a circle"
            moved_from.add((table.position, move))
        table.play(move)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("options", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=1)
    given = parser.parse_args()
    game = load_game(given.game, **dict(option.split("=") for option in given.options))
    wins, waits = [], []
    for deal in range(given.first, given.first + given.deals):
        table = Table(game.deal(deal))
        waits += follow_hints(table, given.timeout)
        if table.position.is_won:
            wins.append(len(table.moves))
    odds = Odds(len(wins), given.deals - len(wins))
    print(f"{game!r}: won {len(wins)} of {given.deals} ({odds.low:.0%} to {odds.high:.0%})")
    print(f"moves in a win: {mean(wins or [0]):.0f}")
    print(f"a hint: mean {mean(waits):.3f} s, longest {max(waits):.2f} s")
    print(f"CPU: {process_time():.0f} s")


if __name__ == "__main__":
    main()
