"""What each feature of a position costs. The weights order a search, and decide nothing.

There is a set for each search and each style of game. `style_of` picks the style from the rules,
and tests/benchmarks/solver_tuning.py fits the numbers in weights.json.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Literal

Search = Literal["best_first", "beam", "short"]
Weights = dict[str, int]

MEANINGS = {
    "card": "a card in a column",
    "stock": "a card in the stock",
    "waste": "a card in the waste",
    "reserve": "a card in a reserve",
    "cell": "a card in a cell",
    "cover": "a card, for every four piles that it covers",
    "column": "a column that is not empty",
    "foot": "a column that does not start with a card of the highest rank",
    "no_space": "having no empty column",
    "cramped": "having few empty cells and columns",
    "height": "a quarter of the square of a column's height",
    "hidden": "a face-down card in a column",
    "gap": "a card on one that does not take it",
    "rising": "the same, more, if it is not the lower of the two",
    "apart": "the same, more, the further apart the two would be on a foundation",
    "loose": "a card on one that takes it, but with which it cannot move or go home",
    "blocker": "a card above any lower card",
    "own_blocker": "a card above one that must go home before it, or that it pairs with",
    "dig": "a card above one that could go home now",
    "dig_next": "a card above one that could go home after that",
    "disorder": "a column that is not one run",
    "side_blocker": "as blocker, in a waste or reserve",
    "side_own_blocker": "as own_blocker, there",
    "side_dig": "as dig, there, for four cards",
    "side_apart": "as apart, there",
    "uneven": "a 32nd of the square of a foundation's height",
    "duplicate": "two cards in the columns that the rules cannot tell apart",
    "mobility": "gain: a legal move",
    "affinity": "gain: how many of the other top cards the average one could join",
    "shortfall": "a card that is wrong for a condition of the goal",
    "link": "gain: a card in a row that follows its neighbour",
    "prefix": "gain: a card in a run from the start of its row",
    "placed": "gain: a card in the place of a row where it will end",
    "foot_rank": "", "top_rank": "", "hosted": "", "hosts": "", "hosted_next": "", "host_next": "", "hosted_deep": "", "hosted_in_stock": "", "joins_run": "", "no_host": "", "chain": "", "open_end": "",
    "set_aside": "", "side_set_aside": "", "soon_aside": "", "peak_aside": "", "time_aside": "", "stock_cost": "", "margin": "",
    "depth": "best-first: four moves made",
    "diversity": "having met many positions that have dug just as far",
    "fetches": "moves that fetch more cards than this to build on are put off, or left out",
    "put_off": "best-first: what being put off costs",
    "undealt": "best-first: 32nds of a stage for each card in the stock",
    "unplayed": "best-first: 32nds of a stage for each card that is not home",
    "turn": "best-first: the positions expanded in a stage before the next has its turn",
    "spread": "beam: having kept many positions with the same cards face down and at home",
    "noise": "beam: the most that chance adds to a score",
    "patience": "beam: the layers without a better score that end a stage",
    "excavate": "the most moves in a compound move that uncovers a card for home",
    "exact_share": "beam: the eighths of its work that the exact search then gets",
}
RANGES = {
    "patience": (0, 40),
    "excavate": (0, 8),
    "fetches": (1, 16),
    "turn": (1, 64),
    "stock_cost": (1, 16),
    **dict.fromkeys(("noise", "margin", "diversity", "spread", "undealt", "unplayed"), (0, 400)),
}


def weights_for(traits: Sequence[str], search: Search) -> Weights:
    return total(fitted()[search], traits)


def total(rows: Mapping[str, Mapping[str, float]], traits: Sequence[str]) -> Weights:
    """The sum of the traits' rows, with each setting held within its range."""
    sums = {name: sum(rows.get(trait, {}).get(name, 0) for trait in traits) for name in MEANINGS}
    for name, (least, most) in RANGES.items():
        sums[name] = max(least, min(sums[name], most))
    return {name: round(value) for name, value in sums.items()}


@cache
def fitted() -> dict[str, dict[str, dict[str, float]]]:
    return dict(json.loads((files(__package__) / "weights.json").read_text(encoding="utf-8")))
