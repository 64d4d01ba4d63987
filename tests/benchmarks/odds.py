"""Prints the tables of docs/odds.md. The rows are kept in FOLDER, so a second run resumes.

python tests/benchmarks/odds.py published FOLDER
python tests/benchmarks/odds.py catalogue FOLDER
"""

import argparse
import sys
from math import ceil, floor
from pathlib import Path

from cardtable import list_games, load_game
from cardtable_solver import survey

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


def tabulate(labels, deals, timeout, folder, jobs):
    """Print a row for each game. Returns those whose published figure is outside the interval."""
    print("| Game | Won | Lost | Undecided | 95% interval | Published |")
    print("|---|--:|--:|--:|--:|--:|")
    outside = []
    for label in labels:
        name, *settings = label.split()
        game = load_game(name, **dict(setting.split("=") for setting in settings))
        odds = survey(game, deals, timeout, file=folder, jobs=jobs)
        low, high = floor(1000 * odds.low) / 10, ceil(1000 * odds.high) / 10
        published = PUBLISHED.get(label)
        cells = [
            ", ".join([game.info.title, *(setting.replace("=", " ") for setting in settings)]),
            odds.winnable,
            odds.unwinnable,
            f"{odds.unknown} ({odds.unknown / deals:.1%})" if odds.unknown else 0,
            f"{low}% to {high}%",
            f"{published}%" if published else "",
        ]
        print("|", " | ".join(map(str, cells)), "|", flush=True)
        if published and not odds.low <= published / 100 <= odds.high:
            outside.append(label)
    return outside


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["published", "catalogue"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--timeout", type=float, default=0.5)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    if given.table == "published":
        labels, deals = list(PUBLISHED)[:3], 5000
    else:
        labels, deals = [name for name in list_games() if load_game(name).seats == 1], 200
    outside = tabulate(labels, given.deals or deals, given.timeout, given.folder, given.jobs)
    if outside:
        sys.exit(f"The published figure is outside the interval for: {', '.join(outside)}")


if __name__ == "__main__":
    main()
