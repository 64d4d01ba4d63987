"""Whether a deal's grade predicts how another player does: the one who follows the hints.

python tests/benchmarks/difficulty.py FOLDER klondike yukon --deals 100

It uses only deals that the solver has won, so that lost deals cannot flatter the grades.
The simple player was written with deals below 100, and these begin far above them.
"""

import argparse
from itertools import product
from pathlib import Path
from statistics import mean

from cardtable import load_game
from cardtable_solver import GRADES, survey

FIRST = 1_000_001


def concordance(won, lost):
    """The chance that a deal which was won has an easier grade than one lost. Ties count half."""
    pairs = product(map(GRADES.index, won), map(GRADES.index, lost))
    return mean([(a < b) + (a == b) / 2 for a, b in pairs] or [float("nan")])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--timeout", type=float, default=1)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    given.folder.mkdir(exist_ok=True)
    print("| Game | Easy | Medium | Hard | Concordance |\n|---|--:|--:|--:|--:|")
    for game in map(load_game, given.games):
        plan = {"first": FIRST, "file": given.folder, "jobs": given.jobs}
        odds = survey(game, given.deals, given.timeout, player="hint", difficulty=True, **plan)
        won, lost = [], []
        for deal, grade in odds.grades.items():
            if odds.verdicts[deal] == "winnable":
                (won if odds.player.verdicts[deal] == "winnable" else lost).append(grade)
        cells = [f"{won.count(grade)} of {(won + lost).count(grade)}" for grade in GRADES]
        print(f"| {game.info.title} | {' | '.join(cells)} | {concordance(won, lost):.2f} |")


if __name__ == "__main__":
    main()
