"""Fits the solver's weights, and writes them to the kernel's weights.json.

    python tests/benchmarks/solver_tuning.py beam [STYLE ...] [--rank] [--seconds 60]
    python tests/benchmarks/solver_tuning.py styles

Both methods start from the weights in the file.

- By default it is SPSA, as chess engines use it: nudge every weight at random, play one deal with
  the nudge and one with its opposite, and lean towards the better.
- With --rank, for the beams, it is logistic regression: in each layer of a beam that won, the
  position that led to the win should have scored better than the others. This learns far more
  from each deal, but only the costs of features. Its result is kept only if it plays better.

The deals are numbered from a million, so they are none of those that are reported. A quarter of
the games are held out, and `solver_speed.py catalogue` reports those separately.
"""

import argparse
import json
import random
import time
import zlib
from collections import defaultdict
from math import exp, log2, sqrt
from operator import mul
from pathlib import Path

from cardtable_solver.kernel.native.evaluate import Evaluator

from cardtable import list_games, load_game
from cardtable_solver import kernel, why_no_kernel
from cardtable_solver.kernel.features import CELL, RESERVE, STOCK, WASTE
from cardtable_solver.kernel.model import Kind
from cardtable_solver.kernel.native.beam import Beam
from cardtable_solver.kernel.native.best_first import BestFirst
from cardtable_solver.kernel.native.solution import Solution
from cardtable_solver.kernel.plans import plan_for
from cardtable_solver.kernel.start import Start
from cardtable_solver.kernel.weights import MEANINGS, weights_for

FILE = Path(kernel.__file__).with_name("weights.json")
FIRST_DEAL = 1_000_000
MEMORY, NO_LIMIT = 2**28, 2**62
MOST_WORK, MOST_WIDTH, SHORT_WIDTH = 30_000, 40, 16
# The least and most of each weight that is a count, and the size of its nudge
COUNTS = {"patience": (1, 30, 1.5), "excavate": (0, 8, 2), "turn": (1, 64, 1), "noise": (0, 60, 2)}
SEARCH_SETTINGS = [*COUNTS, "diversity", "spread"]
UNIT, PRIOR_WIDTH, ROWS_AT_ONCE = 16, 3, 600
NEVER_NEGATIVE = "diversity spread undealt unplayed mobility duplicate affinity".split()
OWN = {
    "best_first": "depth diversity undealt unplayed turn",
    "beam": "diversity spread noise patience",
    "short": "diversity spread",
}


def is_held_out(name):
    return zlib.crc32(name.encode()) % 4 == 0


def games_by_style(names):
    styles = defaultdict(list)
    for name in names or list_games():
        if (game := load_game(name)).seats == 1 and not why_no_kernel(game):
            styles[plan_for(game.deal(1)).style].append(game)
    return styles


def features_in(game, search):
    """The weights that can make a difference to the game."""
    plan = plan_for(game.deal(1))
    features, kinds = plan.features, {rule.kind for rule in plan.model.rules}
    builds = plan.style not in ("rows", "line", "pairs", "discards", "golf", "foundations")
    builds = builds and "heaps" not in plan.style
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
        "excavate": ordered and builds and search != "short",
        "side_blocker side_own_blocker side_dig side_apart": ordered and features.side_piles,
        "duplicate": plan.style in ("discards", "golf", "pairs"),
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
        self.chance, self.widths = chance, defaultdict(lambda: 16.0)

    def deal(self, games):
        """A plan and a start. The games that need wide beams are chosen more often."""
        (game,) = self.chance.choices(games, [self.widths[game.name] for game in games])
        position = game.deal(self.chance.randrange(FIRST_DEAL, 2**31))
        plan = plan_for(position)
        return plan, Start(position, plan.model)

    def adjust_width(self, game, wins_of_two):
        """Each game's beam is kept near the width at which half of the runs win."""
        width = self.widths[game] * 1.25 ** (1 - wins_of_two)
        self.widths[game] = max(2, min(width, MOST_WIDTH))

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
        self.adjust_width(name, sum(won))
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
    trials = Trials(chance)
    weights, names = weights_for(style, search), {game: features_in(game, search) for game in games}
    history, started = [], time.process_time()
    while (spent := (time.process_time() - started) / seconds) < 1:
        plan, start = trials.deal(games)
        nudge = {
            name: chance.choice((-1, 1)) * COUNTS.get(name, (0, 0, 2.5 + abs(weights[name]) / 5))[2]
            for name in sorted(names[start.position.game])
        }
        pair = [
            {k: round(bounded(k, v + sign * nudge.get(k, 0))) for k, v in weights.items()}
            for sign in (1, -1)
        ]
        lead = getattr(trials, search)(plan, start, pair)
        rate = min(0.25, 6 / (len(history) + 1) ** 0.6) * (1.2 - spent)
        weights = {k: bounded(k, v + rate * lead * nudge.get(k, 0)) for k, v in weights.items()}
        history.append(weights)
    late = history[len(history) // 2 :]
    mean = {name: round(sum(each[name] for each in late) / len(late)) for name in weights}
    return mean, f"{len(history)} deals"


def comparisons(beam, won, evaluators, chance):
    """For layers of the beam: each feature of another position, less that of the winning one."""
    layers = defaultdict(list)
    for visit, (layer, _, _) in enumerate(beam.log):
        layers[layer].append(visit)
    visit, path = len(beam.log) - 1, []
    while visit >= 0:
        path.append(visit)
        visit = beam.log[visit][1]
    for visit in chance.sample(path if won else path[len(path) // 2 :], min(len(path) // 2, 40)):
        layer, _, position = beam.log[visit]
        if (other := chance.choice(layers[layer])) != visit:
            both = (beam.distances(each, evaluators) for each in (beam.log[other][2], position))
            yield [(a - b) / UNIT for a, b in zip(*both, strict=True)]


def dot(one, other):
    return sum(map(mul, one, other))


def regress(rows, start):
    """Logistic regression by coordinate descent, drawn towards `start` and scaled like it."""
    scores = [dot(row, start) for row in rows]
    spread = sqrt(dot(scores, scores) / len(rows)) or 1
    slope = max(sum(scores) / len(rows) / spread, 0.15) * 2 / spread
    prior = [slope * weight for weight in start]
    fitted, scores = list(prior), [slope * score for score in scores]
    stiffness = 1 / (slope * PRIOR_WIDTH) ** 2
    columns = list(zip(*rows, strict=True))
    for _ in range(6):
        for n, column in enumerate(columns):
            wrong = [1 / (1 + exp(min(score, 30))) for score in scores]
            pull = dot(wrong, column) - stiffness * (fitted[n] - prior[n])
            change = pull / (dot(column, column) / 4 + stiffness)
            fitted[n] += change
            scores = [score + change * x for score, x in zip(scores, column, strict=True)]
    scale = sqrt(dot(start, start) / dot(fitted, fitted))
    return [scale * weight for weight in fitted]


def fit_by_ranking(search, style, games, seconds, chance):
    """The weights, and by how much they led the old ones in the trials that end the fit."""
    trials, started = Trials(chance), time.process_time()
    old = weights_for(style, search)
    names = sorted({n for game in games for n in features_in(game, search)} - {*SEARCH_SETTINGS})
    units = [dict.fromkeys(MEANINGS, 0) | {name: UNIT} for name in names]
    costs, rows, weights = [old[name] for name in names], [], old
    while time.process_time() - started < 0.75 * seconds:
        plan, start = trials.deal(games)
        rules, name = plan.staged if search == "beam" else plan.counted, start.position.game.name
        width = max(round(trials.widths[name]), 8)
        beam = Beam(rules, start, bool, weights, MEMORY, width, chance.getrandbits(32))
        beam.log = []
        won = beam.run(NO_LIMIT, 0 if search == "beam" else 4 * plan.model.card_count)
        trials.adjust_width(name, 2 * won)
        if (won or width == MOST_WIDTH) and beam.log:
            rows += comparisons(beam, won, [Evaluator(rules, unit) for unit in units], chance)
        if len(rows) >= ROWS_AT_ONCE:
            costs = [bounded(*pair) for pair in zip(names, regress(rows, costs), strict=True)]
            weights, rows = old | dict(zip(names, map(round, costs), strict=True)), []
    leads = []
    while time.process_time() - started < seconds:
        leads.append(getattr(trials, search)(*trials.deal(games), (weights, old)))
    return weights if sum(leads) > 0 else old, f"a lead of {sum(leads):.1f} in {len(leads)} deals"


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
    parser.add_argument("--games", nargs="*", help="fit on these games only")
    parser.add_argument("--rank", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    styles = games_by_style(given.games)
    for style in given.styles or sorted(styles):
        if given.search == "styles":
            print(
                f"{style}:", *(game.name + "*" * is_held_out(game.name) for game in styles[style])
            )
        elif games := [game for game in styles[style] if not is_held_out(game.name)]:
            method, chance = fit_by_ranking if given.rank else fit, random.Random(given.seed)
            weights, note = method(given.search, style, games, given.seconds, chance)
            save(given.search, style, weights)
            print(f"{style}, {note}:", *(f"{k}={v}" for k, v in weights.items() if v), flush=True)


if __name__ == "__main__":
    main()
