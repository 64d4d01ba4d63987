"""Rules drawn at random either load and play soundly, or are refused in our own words."""

import random

import pytest

from cardtable import LoadError, rules_page
from cardtable_formats import FormatError, parse_position, write_position
from cardtable_harness import examine

BUILDS = ["any-suit", "red-black", "same-suit", "no-build"]
TRUTHS = [True, False]
ABSENT = {"foundations": {"present": False}}
LINES = ABSENT | {"tableau_piles": {"count": 0}}
CHOICES = {
    "tableau_piles": {
        "count": [0, 1, 3, 5, 14],
        "build policy": BUILDS,
        "spaces policy": [
            *("any", "no-build", "kings"),
            *("auto-reserve-then-any", "auto-reserve-then-waste", "auto-waste-then-stock"),
        ],
        "move built group": ["no", "yes", "whole-pile", "maximal-group"],
        "move built group policy": ["same-as-build", *BUILDS],
        "diagonal deal": TRUTHS,
        "face up cards": ["all", "top"],
    },
    "foundations": {
        "initial cards": ["none", "one", "all"],
        "base card": ["A", "3", "random"],
        "removable": TRUTHS,
        "only complete pile moves": TRUTHS,
    },
    "cells": {"count": [1, 2, 14], "pre-filled": [0, 1]},
    "reserve": {"size": [1, 3, 14], "stacked": TRUTHS},
    "stock": {
        "size": [1, 4, 7],
        "deal type": ["waste", "tableau piles", "hole"],
        "deal count": [1, 2, 5],
        "redeal": TRUTHS,
    },
}
OTHER_GOALS = {
    "hole": {"present": [True], "base card": ["2D", "random"], "build loops": TRUTHS},
    "sequences": {
        "count": [4, 8],
        "direction": ["L", "R", "LR"],
        "build policy": BUILDS[:3],
        "fixed suit": TRUTHS,
    },
    "accordion": {
        "size": [2, 4, 15],
        "moves": [["L1"], ["R2", "L1"]],
        "build policies": [["any-suit", "same-rank"], ["red-black", "same-suit"]],
    },
}


def drawn(rng):
    def section(keys, chance):
        return {key: rng.choice(values) for key, values in keys.items() if rng.random() < chance}

    deck = {"max_rank": rng.randint(1, 7), "two_decks": rng.random() < 0.3}
    piles = {name: section(keys, 0.6) for name, keys in CHOICES.items()}
    goal = rng.choice([*OTHER_GOALS, *[None] * 5])
    if goal is None:
        return deck | piles
    return (
        deck | (piles | ABSENT if goal == "hole" else LINES) | {goal: section(OTHER_GOALS[goal], 1)}
    )


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_rules_drawn_at_random(rules, playout, seed):
    rng, loaded = random.Random(seed), 0
    for _ in range(60):
        sections = drawn(rng)
        try:
            game = rules(**sections)
        except LoadError as refusal:
            assert isinstance(refusal.__context__, FormatError), sections
            continue
        loaded += 1
        assert rules_page(game)
        assert not examine(game, only="layout").failures, sections
        positions = playout(game, 1, 20)
        for position in positions[::5]:
            assert parse_position(game, write_position(position, "notation")) == position, sections
    assert loaded > 20
