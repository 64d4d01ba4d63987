"""One bot against another, on the same deals with the seats swapped.

    python tests/benchmarks/bots_matches.py spades strong simple --hands 100 --first 5001

The hands are those of `cardtable match`, but `strong` has no time limit, so a busy machine gives
the same points as an idle one. The bots sit alternately. With `--alone`, or an odd number of seats,
the first has one seat. `earlier` is the strong bot of another release: give the folder of its
cardtable_bots package as `--earlier`. At Spades, contracts and nils are counted too.
"""

import argparse
import importlib.util
import re
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

import cardtable
from cardtable_bots import load_bot
from cardtable_bots.hands import ends_hand, opening


class Tally:
    """The first bot's lead on each deal, and the CPU time of each player's choices."""

    def __init__(self):
        self.leads, self._seconds = defaultdict(list), defaultdict(list)

    def timed(self, player, choose, view):
        start, move = time.process_time(), choose(view)
        if len(view.legal_moves()) > 1:
            self._seconds[player].append(time.process_time() - start)
        return move

    def add_hand(self, deal, end, seats):
        """Note by how much the mean of these seats' points is better than that of the others."""
        ours = statistics.mean(end.scores[seat] for seat in seats)
        theirs = statistics.mean(p for seat, p in enumerate(end.scores) if seat not in seats)
        self.leads[deal].append(theirs - ours if end.game.goal.best == "lowest" else ours - theirs)

    def report(self):
        by_deal = [statistics.mean(leads) for leads in self.leads.values()]
        error = statistics.stdev(by_deal) / len(by_deal) ** 0.5
        hands = sum(map(len, self.leads.values()))
        print(
            f"lead in {hands} hands: {statistics.mean(by_deal):.2f} +/- {error:.2f} points a hand"
        )
        for player, spent in self._seconds.items():
            mean, most = statistics.mean(spent), max(spent)
            print(f"{player}: {mean:.3f} s of CPU a choice, at most {most:.3f}")


def earlier_bot(folder):
    spec = importlib.util.spec_from_file_location("earlier_bots", folder / "__init__.py")
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])
    return sys.modules["earlier_bots.strong"].StrongBot


def count_contracts(counts, note):
    """Add a side's line of the score sheet at Spades to the lists of what was made."""
    bid, taken = map(int, re.match(r"bid (\d+), took (\d+)", note).groups())
    nils = [outcome == "made" for outcome in re.findall(r"nil (\w+)", note)]
    counts["contracts made"].append(taken >= bid)
    counts["contracts made beside a nil"] += [taken >= bid] * (len(nils) == 1)
    counts["nils made"] += nils
    counts["bags"].append(max(taken - bid, 0))


def common_arguments(description):
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--work", type=float, default=1)
    return parser


def deals(settings, seatings):
    return range(settings.first, settings.first + max(2, settings.hands // len(seatings)))


def main():
    parser = common_arguments(__doc__)
    parser.add_argument("game")
    parser.add_argument("bots", nargs=2)
    parser.add_argument("--alone", action="store_true")
    parser.add_argument("--earlier", type=Path)
    settings = parser.parse_args()
    game, tally = cardtable.load_game(settings.game), Tally()
    earlier = settings.earlier and earlier_bot(settings.earlier)
    step = game.seats if settings.alone or game.seats % 2 else 2
    seatings = [range(first, game.seats, step) for first in range(step)]
    counts = {name: defaultdict(list) for name in settings.bots}

    def new_bot(name, seed):
        search = {"work": settings.work, "seconds": None} if name in ("strong", "earlier") else {}
        if name == "earlier":
            return earlier(game, seed, **search)
        return load_bot(name, game, seed, **search)

    for deal in deals(settings, seatings):
        start = opening(game, deal, hand=(deal - 1) % game.seats)
        for seats in seatings:
            names = [settings.bots[seat not in seats] for seat in range(game.seats)]
            bots = [new_bot(name, deal * game.seats + seat) for seat, name in enumerate(names)]
            table, events = cardtable.Table(start), ()
            while not (ends_hand(events) or table.position.is_over):
                view = table.view(seat := table.position.turn)
                events = table.play(tally.timed(names[seat], bots[seat].choose, view)).events
            tally.add_hand(deal, table.position, seats)
            for seat in (0, 1) if game.name == "spades" else ():
                count_contracts(counts[names[seat]], table.view(0).sheet[-1].notes[seat])
    tally.report()
    for name, counted in counts.items():
        for what, each in counted.items():
            print(f"{name}: {what}: {sum(each)} in {len(each)}")


if __name__ == "__main__":
    main()
