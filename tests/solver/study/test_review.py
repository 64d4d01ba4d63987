import random
from threading import Event

import pytest
from attrs import evolve

from cardtable import Table, load_game
from cardtable_formats import load_rules
from cardtable_solver import SolverError, clock, review, solve, winnable_deal


@pytest.fixture
def small(samples):
    return load_rules(samples / "small.json")


def verdicts(table):
    positions = [table.opening, *(ply.position for ply in table.history)]
    return [solve(position, 60).verdict for position in positions]


def thrown_away(game):
    """Tables at which random play has lost a winnable deal and gone on, with the losing move."""
    rng = random.Random(1)
    for deal in range(1, 500):
        table = Table(game.deal(deal))
        while len(table.moves) < 10 and (moves := table.position.legal_moves()):
            table.play(rng.choice(moves))
        found = verdicts(table)
        if found[:3] == ["winnable"] * 3 and found[-2] == "unwinnable":
            yield table, found.index("unwinnable")


def leave_undecided(monkeypatch, positions):
    def doubtful(position, *arguments, **keywords):
        result = solve(position, *arguments, **keywords)
        return evolve(result, verdict="unknown", moves=()) if position in positions else result

    monkeypatch.setattr(clock, "solve", doubtful)


def test_a_winnable_game_comes_with_its_win(small):
    table = Table(small.deal(1))
    found = review(table)
    assert (found.verdict, found.losing_move) == ("winnable", None)
    assert "hidden" in found.text
    for move in found.moves:
        table.play(move)
    assert review(table).text == "The game is won."


def test_the_losing_move_is_named(small):
    for _, (table, losing) in zip(range(3), thrown_away(small), strict=False):
        found = review(table, 60)
        assert (found.verdict, found.losing_move) == ("unwinnable", losing)
        before = [table.opening, *(ply.position for ply in table.history)][losing - 1]
        assert f"move {losing} ({before.label(table.moves[losing - 1])}) lost it" in found.text
        assert found.last_winnable == losing - 1


def test_no_move_is_blamed_for_a_lost_deal(small):
    table = Table(small.deal(2))
    table.play(table.position.legal_moves()[0])
    found = review(table, 60)
    assert (found.verdict, found.losing_move) == ("unwinnable", None)
    assert "even at the start" in found.text


def test_no_move_is_blamed_without_proof(small, monkeypatch):
    table, losing = next(thrown_away(small))
    leave_undecided(monkeypatch, {table.history[losing - 2].position})
    found = review(table, 60)
    assert (found.verdict, found.losing_move) == ("unwinnable", None)
    assert f"could be won before move {losing - 1}, and not after move {losing}" in found.text


def test_an_undecided_game_is_not_called_lost(small, monkeypatch):
    table = Table(small.deal(2))
    leave_undecided(monkeypatch, {table.position})
    found = review(table)
    assert (found.verdict, found.moves, found.losing_move) == ("unknown", (), None)


def test_a_winnable_deal_can_be_won(small):
    deals = {winnable_deal(small, seed=seed) for seed in range(10)}
    assert len(deals) == 10
    assert {solve(small.deal(deal), 60).verdict for deal in deals} == {"winnable"}


def test_a_game_with_no_winnable_deal_says_so(samples):
    game = samples / "pocket.py"
    game.write_text(game.read_text().replace("empty=ACE", "empty=rank(2)"))
    with pytest.raises(SolverError, match=r"no winnable deal of pocket was found in 0\.1 seconds"):
        winnable_deal(load_game(game), 0.1)


def test_cancelling_ends_the_search():
    game, cancel = load_game("spider"), Event()
    cancel.set()
    assert review(Table(game.deal(1)), 3600, cancel=cancel).verdict == "unknown"
    with pytest.raises(SolverError, match="cancelled"):
        winnable_deal(game, 3600, cancel=cancel)


@pytest.mark.parametrize("timeout", [float("nan"), -1, 0])
def test_a_senseless_time_limit_is_refused(small, timeout):
    with pytest.raises(SolverError, match="time limit"):
        winnable_deal(small, timeout)
