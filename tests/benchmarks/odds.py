"""Measures the odds of every patience, and writes the tables of docs/odds.md.

    python tests/benchmarks/odds.py [--quick] [--jobs 2]

With --quick it takes about six minutes of one core, and otherwise about an hour.
"""

import argparse
import re
import sys
from collections import Counter
from functools import partial
from math import ceil, floor
from pathlib import Path

from cardtable import list_games, load_game
from cardtable_solver import Odds, solve
from cardtable_workers import Pool

PAGE = Path(__file__).parents[2] / "docs" / "odds.md"
HEADINGS = "| Game | Won | Lost | Undecided | 95% interval | Published |\n|---|--:|--:|--:|--:|--:|"
# Blake and Gent, arXiv 1906.12314v6, in per cent, where their rules are the catalogue's.
PUBLISHED = {
    "king-albert": 68.542,
    "klondike draw=1": 90.480,
    "klondike draw=3": 81.945,
    "bakers-game": 75.053,
    "beleaguered-castle": 68.170,
    "black-hole": 86.944,
    "eight-off": 99.8805,
    "freecell": 99.998881,
    "golf": 45.109,
    "raglan": 81.226,
    "seahaven-towers": 89.332,
    "somerset": 53.725,
}
# The deals, and the seconds for each, in the two tables
THOROUGH = (5000, 0.5), (200, 0.25)
QUICK = (500, 0.5), (40, 0.15)


def measure(label, deals, seconds):
    name, *settings = label.split()
    game = load_game(name, **dict(setting.split("=") for setting in settings))
    title = ", ".join([game.info.title, *(setting.replace("=", " ") for setting in settings)])
    results = (solve(game.deal(n + 1), seconds, shorten=False) for n in range(deals))
    return title, Odds(**Counter(result.verdict for result in results))


def row(title, odds, published):
    low, high = floor(1000 * odds.low) / 10, ceil(1000 * odds.high) / 10
    cells = [
        title,
        odds.winnable,
        odds.unwinnable,
        f"{odds.unknown} ({odds.unknown / odds.deals:.1%})" if odds.unknown else 0,
        f"{low}% to {high}%",
        f"{published}%" if published else "",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def section(labels, deals, seconds, pool):
    """The text under a heading, and the games whose published figure is outside the interval."""
    rows, outside, undecided = [], [], []
    measured = pool.map(partial(measure, deals=deals, seconds=seconds), labels)
    for label, (title, odds) in zip(labels, measured, strict=True):
        published = PUBLISHED.get(label)
        rows.append(row(title, odds, published))
        print(rows[-1], flush=True)
        undecided.append(odds.unknown / deals)
        if published and not odds.low <= published / 100 <= odds.high:
            outside.append(label)
    summary = (
        f"{deals:,} deals of each, at {seconds:g} s a deal. "
        f"In all, {sum(undecided) / len(undecided):.1%} are undecided."
    )
    return "\n".join([summary, "", HEADINGS, *rows]), outside


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    tables = {
        "Against published figures": list(PUBLISHED)[:3],
        "The catalogue": [name for name in list_games() if load_game(name).seats == 1],
    }
    page, outside = PAGE.read_text(encoding="utf-8"), []
    with Pool(given.jobs) as pool:
        for heading, size in zip(tables, QUICK if given.quick else THOROUGH, strict=True):
            text, misses = section(tables[heading], *size, pool)
            old = re.search(rf"## {heading}\n\n(.*?)\n(?=\n## |\Z)", page, re.DOTALL)
            page, outside = page[: old.start(1)] + text + page[old.end(1) :], outside + misses
    PAGE.write_text(page, encoding="utf-8")
    if outside:
        sys.exit(f"The published figure is outside the interval for: {', '.join(outside)}")


if __name__ == "__main__":
    main()
