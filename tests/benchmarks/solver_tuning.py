"""Fits the solver's weights, and writes them to the kernel's weights.json.

    python tests/benchmarks/solver_tuning.py beam [STYLE ...] [--seconds 60]
    python tests/benchmarks/solver_tuning.py styles

The method is SPSA, as chess engines use it: nudge every weight at random, play one deal with the
nudge and one with its opposite, and lean towards the better. It starts from the weights in the
file. The deals are numbered from a million, so they are none of those that are reported, and a
quarter of the games are held out: `solver_speed.py catalogue` reports those separately.
"""

import argparse
import json
import random
import time
import zlib
from collections import defaultdict
from math import log2
from pathlib import Path

from cardtable import list_games, load_game
from cardtable_solver import kernel, why_no_kernel
from cardtable_solver.kernel.features import CELL, RESERVE, STOCK, WASTE
from cardtable_solver.kernel.model import Kind
from cardtable_solver.kernel.native.beam import Beam
from cardtable_solver.kernel.native.best_first import BestFirst
from cardtable_solver.kernel.native.solution import Solution
from cardtable_solver.kernel.plans import plan_for
from cardtable_solver.kernel.start import Start
from cardtable_solver.kernel.weights import weights_for

FILE = Path(kernel.__file__).with_name("weights.json")
FIRST_DEAL = 1_000_000
MEMORY, NO_LIMIT = 2**28, 2**62
MOST_WORK, MOST_WIDTH, SHORT_WIDTH = 30_000, 40, 16
# The least and most of each weight that is a count, and the size of its nudge
COUNTS = {"patience": (1, 30, 1.5), "excavate": (0, 8, 2), "turn": (1, 64, 1), "noise": (0, 60, 2)}
NEVER_NEGATIVE = "diversity spread undealt unplayed mobility duplicate affinity".split()
OWN = {
    "best_first": "depth diversity undealt unplayed turn",
    "beam": "diversity spread noise patience",
    "short": "diversity spread",
}


def is_held_out(name):
    return zlib.crc32(name.encode()) % 4 == 0


def games_by_style():
    styles = defaultdict(list)
    for name in list_games():
        if not why_no_kernel(game := load_game(name)):
            styles[plan_for(game.deal(1)).style].append(game)
    return styles


def features_in(game, search):
    """The weights that can make a difference to the game."""
    plan = plan_for(game.deal(1))
    features, kinds = plan.features, {rule.kind for rule in plan.model.rules}
    builds = plan.style not in ("rows", "line", "pairs", "discards", "heaps", "foundations")
    ordered, columns = features.is_ordered, bool(features.columns)
    needs = {
        "card column height": columns,
        "stock": STOCK in features.roles,
        "waste": WASTE in features.roles,
        "reserve": RESERVE in features.roles,
        "cell": CELL in features.roles,
        "cover": any(features.piles_beneath),
        "gap loose rising foot no_space cramped hidden disorder": builds,
        "blocker own_blocker apart": columns and (ordered or builds),
        "own_blocker": plan.style == "pairs",
        "dig dig_next": ordered and columns,
        "uneven": ordered,
        "excavate": ordered and builds and search == "beam",
        "side_blocker side_own_blocker side_dig side_apart": ordered and features.side_piles,
        "duplicate": plan.style in ("discards", "pairs"),
        "mobility": plan.style in ("rows", "line", "pairs", "discards"),
        "affinity": Kind.LEAP in kinds,
        "shortfall": plan.model.goal_conditions,
        "link prefix placed": Kind.FILL_GAP in kinds,
        OWN[search]: True,
    }
    return {name for names, needed in needs.items() if needed for name in names.split()}


class Trials:
    """Each method plays one deal with two sets of weights, and says by how much the first won."""

    def __init__(self, chance):
        self.chance, self.widths = chance, defaultdict(lambda: 8.0)

    def best_first(self, plan, start, pair):
        costs = []
        for weights in pair:
            search = BestFirst(plan.exact, start, bool, weights, MEMORY)
            won = search.run(MOST_WORK, NO_LIMIT)
            if won is False:
                return 0
            costs.append(log2(search.work + 100) + (0 if won else 1))
        return max(-1, min((costs[1] - costs[0]) / 2, 1))

    def beam(self, plan, start, pair):
        """Each game's width is kept near that at which half of the runs win."""
        if (
            BestFirst(plan.exact, start, bool, plan.weights["best_first"], MEMORY).run(
                3000, NO_LIMIT
            )
            is False
        ):
            return 0
        name, seed = start.position.game.name, self.chance.getrandbits(32)
        width = round(self.widths[name])
        first, second = beams = [
            Beam(plan.staged, start, bool, w, MEMORY, width, seed) for w in pair
        ]
        won = [beam.run(NO_LIMIT) for beam in beams]
        self.widths[name] = max(2, min(self.widths[name] * 1.1 ** (1 - sum(won)), MOST_WIDTH))
        if all(won):
            return max(-0.5, min(log2(second.work / first.work) / 3, 0.5)) if first.work else 0
        if any(won):
            return won[0] - won[1]
        return (second.fewest_left - first.fewest_left) / plan.model.card_count

    def short(self, plan, start, pair):
        lengths = []
        for weights in pair:
            beam = Beam(plan.counted, start, bool, weights, MEMORY, SHORT_WIDTH, 0)
            won = beam.run(NO_LIMIT, 4 * plan.model.card_count)
            lengths.append(won and len(Solution(plan.counted, start, beam.path()).spelled()))
        if not all(lengths):
            return (bool(lengths[0]) - bool(lengths[1])) / 2
        return max(-1, min(8 * log2(lengths[1] / lengths[0]), 1))


def bounded(name, value):
    least, most, _ = COUNTS.get(name, (0 if name in NEVER_NEGATIVE else -200, 200, 0))
    return max(least, min(value, most))


def fit(search, style, games, seconds, chance):
    """The mean of the weights over the second half of the time, and the pairs of runs made."""
    trial = getattr(Trials(chance), search)
    weights, names = weights_for(style, search), {game: features_in(game, search) for game in games}
    history, started = [], time.process_time()
    while (spent := (time.process_time() - started) / seconds) < 1:
        game = chance.choice(games)
        position = game.deal(chance.randrange(FIRST_DEAL, 2**31))
        nudge = {
            name: chance.choice((-1, 1)) * COUNTS.get(name, (0, 0, 2.5 + abs(weights[name]) / 5))[2]
            for name in sorted(names[game])
        }
        pair = [
            {k: round(bounded(k, v + sign * nudge.get(k, 0))) for k, v in weights.items()}
            for sign in (1, -1)
        ]
        plan = plan_for(position)
        lead = trial(plan, Start(position, plan.model), pair)
        rate = min(0.25, 6 / (len(history) + 1) ** 0.6) * (1.2 - spent)
        weights = {k: bounded(k, v + rate * lead * nudge.get(k, 0)) for k, v in weights.items()}
        history.append(weights)
    late = history[len(history) // 2 :]
    return {name: round(sum(each[name] for each in late) / len(late)) for name in weights}, len(
        history
    )


def save(search, style, weights):
    table = json.loads(FILE.read_text())
    table[search][style] = {name: value for name, value in weights.items() if value}
    sections = (
        f' "{name}": {{\n'
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(row)}" for key, row in sorted(rows.items()))
        + "\n }"
        for name, rows in table.items()
    )
    FILE.write_text("{\n" + ",\n".join(sections) + "\n}\n")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("search", choices=[*OWN, "styles"])
    parser.add_argument("styles", nargs="*")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU, for each style")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    styles = games_by_style()
    for style in given.styles or sorted(styles):
        if given.search == "styles":
            print(
                f"{style}:", *(game.name + "*" * is_held_out(game.name) for game in styles[style])
            )
        elif games := [game for game in styles[style] if not is_held_out(game.name)]:
            weights, pairs = fit(
                given.search, style, games, given.seconds, random.Random(given.seed)
            )
            save(given.search, style, weights)
            print(f"{style}, {pairs} pairs:", {k: v for k, v in weights.items() if v}, flush=True)


if __name__ == "__main__":
    main()
