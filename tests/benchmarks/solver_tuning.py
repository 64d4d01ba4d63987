"""Looks for better weights for one style of game, by an evolution strategy.

    python tests/benchmarks/solver_tuning.py --seconds 300 klondike:draw=3 canfield RULES.json

It prints a `Taste` for the table in cardtable_solver/kernel/tastes.py. The cost of a deal is the
work done before a win, so the answer does not depend on the machine or its load.
"""

import argparse
import math
import random
import time

import attrs

import cardtable
import cardtable_formats
from cardtable_solver.kernel import _kernel
from cardtable_solver.kernel.model import model_of
from cardtable_solver.kernel.prunings import find_prunings
from cardtable_solver.kernel.tastes import TASTES, Taste
from cardtable_solver.kernel.weights import find_weights, style_of

CANDIDATES, PARENTS, DEALS = 12, 4, 12
FIRST_DEAL = 1_000_000  # far from the deals that the benchmarks use
LEAST = {"stock": -200, "waste": -200, "column": -200, "height": -200, "gap": 1}


def load(name):
    if name.endswith(".json"):
        return cardtable_formats.load_rules(name)
    name, *options = name.split(":")
    return cardtable.load_game(name, **dict(option.split("=") for option in options))


class Trial:
    """One game, with the base rank of its first deal."""

    def __init__(self, game):
        self.game, self.first = game, game.deal(FIRST_DEAL)
        self.model = model_of(self.first)
        self.prunings = find_prunings(self.model)

    def deal(self, chance):
        while True:
            position = self.game.deal(FIRST_DEAL + chance.randrange(10**9))
            if position.values == self.first.values:
                return position

    def tables(self, taste):
        weights = find_weights(self.model, self.prunings, taste)
        return _kernel.Tables(self.model, self.prunings, weights)


def work(tables, position, most_nodes):
    search = _kernel.Search(tables, None)
    search.start(position.contents, 0, 2**30, lambda: False)
    won = search.run(most_nodes)
    return won, search.work if won else 2 * max(search.work, 4 * most_nodes)


def costs(trial, tastes, deals, chance, most_nodes):
    """Each taste's cost over deals that are not found to be lost."""
    tables, totals = [trial.tables(taste) for taste in tastes], [0.0] * len(tastes)
    for _ in range(20 * deals):
        position, row = trial.deal(chance), []
        for table in tables:
            won, spent = work(table, position, most_nodes)
            if won is False or (not won and row[:3] == [None] * 3):
                break
            row.append(None if not won and len(row) < 3 else spent)
        else:
            row = [spent or 8 * most_nodes for spent in row]
            totals = [total + spent**0.3 for total, spent in zip(totals, row, strict=True)]
            if not (deals := deals - 1):
                break
    return totals


def matters(trial, taste, name):
    changed = attrs.evolve(taste, **{name: getattr(taste, name) + 40})
    return any(
        work(trial.tables(taste), deal, 2000) != work(trial.tables(changed), deal, 2000)
        for deal in (trial.deal(random.Random(seed)) for seed in range(6))
    )


def as_taste(weights):
    return Taste(
        **{name: round(max(LEAST.get(name, 0), min(w, 120))) for name, w in weights.items()}
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--nodes", type=int, default=15_000, help="for each deal")
    parser.add_argument("--fix", nargs="*", default=["glut"], help="weights to leave alone")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    trials, chance = [Trial(load(name)) for name in arguments.games], random.Random(arguments.seed)
    style = style_of(trials[0].model, trials[0].prunings)
    mean = attrs.asdict(TASTES[style])
    fixed = [name for name in mean if not any(matters(t, TASTES[style], name) for t in trials)]
    fixed += ["fetches", *arguments.fix]
    while (spent := time.process_time() / arguments.seconds) < 1:
        candidates = []
        for _ in range(CANDIDATES // 2):
            scale = {n: (n not in fixed) * math.sqrt(4 + abs(w)) for n, w in mean.items()}
            steps = {name: chance.gauss(0, (1.5 - spent) * scale[name]) for name in mean}
            candidates += [as_taste({n: mean[n] + way * steps[n] for n in mean}) for way in (1, -1)]
        deals = max(1, DEALS // len(trials))
        rows = [costs(trial, candidates, deals, chance, arguments.nodes) for trial in trials]
        totals = [sum(column) for column in zip(*rows, strict=True)]
        best = [candidates[n] for n in sorted(range(CANDIDATES), key=totals.__getitem__)[:PARENTS]]
        for name in mean:
            chosen = sum(getattr(taste, name) for taste in best) / PARENTS
            mean[name] += (1 - 0.6 * spent) * (chosen - mean[name])
    print(f'"{style}": {as_taste(mean)},')


if __name__ == "__main__":
    main()
