"""What each feature of a position costs. The weights order a search, and decide nothing.

There is a set for each search and each style of game. `style_of` picks the style from the rules,
and tests/benchmarks/solver_tuning.py fits the numbers in weights.json.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Literal

from .features import Features, building_rules
from .model import Kind, Lift, Model, PlainRule, mask_of
from .talon import find_feed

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


def weights_for(style: str, search: Search) -> Weights:
    return dict.fromkeys(MEANINGS, 0) | _fitted()[search][style]


@cache
def _fitted() -> dict[str, dict[str, Weights]]:
    return dict(json.loads((files(__package__) / "weights.json").read_text(encoding="utf-8")))


def style_of(model: Model, features: Features) -> str:
    """The kind of game, as far as the order of a search goes."""
    kinds = {rule.kind for rule in model.rules}
    if kinds & {Kind.FILL_GAP, Kind.LEAP}:
        return "rows" if Kind.FILL_GAP in kinds else "line"
    if kinds & {Kind.MATCH, Kind.DISCARD} and not features.is_ordered:
        return "pairs"
    builds = building_rules(model, features.columns)
    if not features.takes:
        return "sorting"
    if not builds and not features.is_ordered:
        return "golf" if find_feed(model) else "discards"
    moved_on = [rule for rule in builds if {*rule.sources} & {*features.columns}]
    if not builds:
        return "foundations"
    if not moved_on:
        in_suit = any(features.earlier) and features.earlier != features.lower
        return "suited heaps" if in_suit else "heaps"
    return _building_style(model, features, moved_on)


def _building_style(model: Model, features: Features, builds: list[PlainRule]) -> str:
    groups = any(rule.runs[model.faces[0]] == mask_of(model.faces) for rule in builds)
    deals = [rule for rule in model.rules if rule.kind >= Kind.DRAW and not rule.auto]
    if any(rule.size > 1 for rule in model.of_kind(Kind.SHIFT)):
        return "suit groups" if groups else "suits"
    if groups:
        return "groups"
    if any(rule.kind is Kind.DRAW and {*rule.targets} & {*features.columns} for rule in deals):
        return "dealt rows"
    runs = any(rule.lift is not Lift.SINGLY for rule in builds)
    if any(rule.kind is Kind.DRAW for rule in deals):
        if not features.stocks:
            return "talon"
        return "one deck stock" if model.copies == 1 else "stock runs" if runs else "stock"
    if features.cells:
        roomy = any(rule.carries and rule.spaces for rule in builds)
        return "roomy cells" if roomy and model.copies == 1 else "cells"
    if runs:
        return "open runs"
    return "open" if any(rule.onto[0] == mask_of(model.faces) for rule in builds) else "fans"
