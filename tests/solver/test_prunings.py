"""Prunings never lose a win: compared with no pruning, on random small games."""

import random
from collections import Counter

import pytest

import cardtable
from cardtable import ANY, DOWN, OTHER_COLOUR, SAME_SUIT, Amend, hookimpl, step
from cardtable_solver import kernel, kernel_moves, solve
from cardtable_solver.kernel.prunings import find_prunings
from cardtable_solver.kernel.translation import model_of
from cardtable_solver.limits import Limits

LIMITS = Limits(deadline=float("inf"), nodes=4000)


def switched_on(position):
    prunings = find_prunings(model_of(position))
    home, building = prunings.home, prunings.building
    states = {
        "talon": prunings.talon,
        "feed": prunings.feed,
        "early": home and home.early,
        "lazy": building and building.lazy,
        "twins": building and building.twins,
    }
    return {name for name, state in states.items() if state}


def wander(position, chance, moves):
    for _ in range(moves):
        if position.legal_moves():
            position = position.play(chance.choice(position.legal_moves()))
    return position


def can_be_won(start, most=1500):
    """By the core alone, with no pruning at all. None if there are too many positions."""
    seen, stack = {start}, [start]
    while stack and len(seen) < most:
        position = stack.pop()
        if position.is_won:
            return True
        fresh = {position.play(move) for move in position.legal_moves()} - seen
        seen |= fresh
        stack += sorted(fresh, key=str)
    return None if stack else False


@pytest.mark.parametrize("first_seed", range(0, 300, 100))
def test_a_pruned_search_loses_only_what_an_unpruned_one_loses(random_game, first_seed):
    proved = Counter()
    for seed in range(first_seed, first_seed + 100):
        game, chance = random_game(seed), random.Random(seed)
        for deal in range(1, 9):
            position = wander(game.deal(deal), chance, chance.choice((0, 0, 6)))
            # A win is replayed by `solve`, which raises if it is wrong.
            if solve(position, 60, nodes=LIMITS.nodes).verdict == "unwinnable":
                unpruned = kernel.search(position, LIMITS, prune=False).verdict
                assert unpruned != "winnable", f"rules {seed}:\n{position}"
                proved.update(switched_on(position) if unpruned == "unwinnable" else ())
    assert all(proved[name] >= 10 for name in ("talon", "early", "lazy", "twins")), proved
    assert proved["feed"], proved


def test_the_kernel_makes_the_same_moves_as_the_core(random_game):
    for seed in range(1000, 1150):
        position, chance = random_game(seed).deal(1), random.Random(seed)
        for _ in range(12):
            expected = {str(move): position.play(move) for move in position.legal_moves()}
            assert kernel_moves(position) == expected, f"rules {seed}:\n{position}"
            position = wander(position, chance, 1)


@pytest.mark.parametrize("engine", ["kernel", "python"])
def test_each_engine_agrees_with_trying_everything(random_game, engine):
    agreed = Counter()
    for seed in range(2000, 2060):
        position = random_game(seed).deal(1)
        if (won := can_be_won(position, most=400)) is not None:
            verdict = solve(position, 60, engine=engine).verdict
            assert verdict == ("winnable" if won else "unwinnable"), f"rules {seed}"
            agreed[won] += 1
    assert min(agreed[True], agreed[False]) >= 5


def klondike_with(*changes):
    class Variant:
        """Klondike, changed."""

        cardtable_extends = "klondike"

        @hookimpl
        def cardtable_rules(self):
            return changes

    return cardtable.load_game(Variant())


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, "talon early lazy twins"),
        ({"onto": DOWN & ~SAME_SUIT}, "talon early lazy"),
        ({"runs": False}, "talon early lazy"),
        ({"runs": ANY}, "talon early"),
        ({"onto": step(-1, wrap=True) & OTHER_COLOUR}, "talon early"),
        ({"lift": "longest"}, "talon"),
    ],
)
def test_prunings_follow_from_the_rules_and_not_the_name(change, expected):
    game = klondike_with(Amend("build", **change))
    assert switched_on(game.deal(1)) == set(expected.split())
