"""Whether a deal's grade predicts how another player does.

python tests/benchmarks/difficulty.py klondike yukon --deals 100

It uses only deals that are known to be winnable, so that lost deals cannot flatter the grades.
The simple player was written with deals below 100, and these begin far above them.
"""

import argparse
from itertools import count, product
from random import Random
from statistics import mean

from cardtable import load_game
from cardtable_solver import GRADES, difficulty, solve
from cardtable_solver.surveys.task import follow_hints

FIRST = 1_000_001
PLAYS = 10
LONGEST_GAME = 300
PROOF_NODES = 50_000
NO_TIME_LIMIT = 86_400


def beginner(opening):
    """The share of plays won by rules of thumb, with no undo and no look at a hidden card."""
    return mean(beginner_wins(opening, Random(seed)) for seed in range(PLAYS))


def beginner_wins(position, rng):
    def appeal(move):
        if move.kind == "deal":
            return 1
        source, target = position.pile(move.source), position.pile(move.target)
        if source.role == "foundation":
            return 0
        if move.kind == "pair" or target.role == "foundation":
            return 5
        left = position[source][: -move.size]
        if left and not left[-1].face_up:
            return 4
        if source.role != "tableau":
            return 3
        return 2 if not left and position[target] else 0.5

    made = set()
    for _ in range(LONGEST_GAME):
        moves = [move for move in position.legal_moves() if (position, move) not in made]
        if not moves:
            break
        move = max(moves, key=lambda move: (appeal(move), rng.random()))
        made.add((position, move))
        position = position.play(move)
    return position.is_won


def hints(opening):
    return follow_hints(opening, 1000).hint_result == "won"


def results(game, player, deals):
    """For each grade, the player's share of wins on each deal."""
    shares = {grade: [] for grade in GRADES}
    for deal in count(FIRST):
        if sum(map(len, shares.values())) == deals:
            return shares
        opening = game.deal(deal)
        if solve(opening, NO_TIME_LIMIT, nodes=PROOF_NODES, shorten=False).verdict == "winnable":
            shares[difficulty(opening, NO_TIME_LIMIT).grade].append(player(opening))
    return shares


def concordance(shares):
    """The chance that a play which was won had an easier deal than one lost. Ties count half."""
    won = [sum(shares[grade]) for grade in GRADES]
    lost = [len(shares[grade]) - wins for grade, wins in zip(GRADES, won, strict=True)]
    pairs = product(enumerate(won), enumerate(lost))
    agreeing = sum(wins * losses * ((a < b) + (a == b) / 2) for (a, wins), (b, losses) in pairs)
    return agreeing / (sum(won) * sum(lost) or float("nan"))


def main():
    players = {"beginner": beginner, "hints": hints}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--player", choices=players, default="beginner")
    given = parser.parse_args()
    print("| Game | Easy | Medium | Hard | Concordance |\n|---|--:|--:|--:|--:|")
    for game in map(load_game, given.games):
        shares = results(game, players[given.player], given.deals)
        cells = [f"{mean(s):.0%} ({len(s)})" if s else "(0)" for s in shares.values()]
        print(
            f"| {game.info.title} | {' | '.join(cells)} | {concordance(shares):.2f} |", flush=True
        )


if __name__ == "__main__":
    main()
