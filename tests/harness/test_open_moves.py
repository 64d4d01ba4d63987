"""Moves of new sorts, moves with spaces, and what seats may not see."""

import shlex

import pytest

from cardtable import (
    REST,
    Amend,
    Choose,
    Goal,
    Need,
    Piles,
    Play,
    Seats,
    Var,
    all_empty,
    hookimpl,
    load_game,
)
from cardtable_harness import add_winning_scenario, examine, record_playthrough

BURYING = """
    from attrs import frozen
    from cardtable import *

    @frozen
    class Bury(Rule):
        def moves(self, board):
            deep = [pile for pile in board.piles("tableau") if board[pile][1:]]
            return [Move(f"bury {pile}", "bury", self.name, pile.name) for pile in deep]

        def apply(self, draft, move):
            cards = draft[move.source]
            draft.lay(move.source, cards[-1:] + cards[:-1])

        def describe(self, layout):
            return "A top card may go to the bottom."

    @hookimpl
    def cardtable_rules():
        return [Bury("bury")]
"""
SCENARIO = 'version = 1\n[[scenario]]\nname = "It"\nposition = "t1: 2S 3S"\n'


@pytest.mark.parametrize(
    "moves", ['"bury t1 bury t1 deal"', '"bury t1, Bury T1,deal"', '["bury t1", "bury t1 deal"]']
)
def test_a_scenario_takes_moves_with_spaces(moves, twin):
    keys = f'allowed = {moves}\nplay = {moves}\nexpect = "t1: 2S 3S"'
    assert examine(twin("golf", SCENARIO + keys, BURYING), only="scenarios").failures == ()


def test_a_refused_move_is_named_whole(twin):
    path = twin("golf", SCENARIO + 'play = "deal bury t2 deal"', BURYING)
    (failure,) = examine(path, only="scenarios").failures
    assert "after deal: bury t2 should be playable" in failure.message


@pytest.mark.slow
def test_a_move_of_a_new_sort_passes_in_strict_mode(twin):
    path = twin("golf", code=BURYING)
    assert "bury t" in record_playthrough(load_game(path)).read_text()
    assert "Added" in add_winning_scenario(load_game(path))
    assert "already has" in add_winning_scenario(load_game(path))
    assert examine(path, strict=True).failures == ()


def test_a_printed_command_keeps_the_spaces(twin, cli):
    keys = 'play = "bury t1, deal"\nexpect = "t1:"'
    code = BURYING.replace("cards[-1:] + cards[:-1]", "cards[-1:] + cards[:-1] * 2")
    (failure,) = examine(twin("golf", SCENARIO + keys, code), only="cards").failures
    assert "--moves 'bury t" in failure.command
    assert str(failure) in cli(*shlex.split(failure.command)[1:]).out


def test_a_win_is_found_where_no_real_deal_is_solved(twin, monkeypatch):
    from cardtable_solver import solve

    def only_endgames(position, seconds):
        is_late = len(position.cards("foundation")) > 40
        return solve(position, 60) if is_late else solve(position.game.deal(1), 1e-9)

    monkeypatch.setattr("cardtable_harness.winning_lines.solve", only_endgames)
    add_winning_scenario(load_game(path := twin("fortress")))
    assert examine(path, only="win", strict=True).failures == ()


class Auction:
    """Two seats bid in secret, and then play their cards out."""

    __name__ = "auction"

    def __init__(self, *changes, teams=None):
        bidding = Need("the bids are not all in", lambda board: 0 in board.var("bid"))
        layout = [
            Seats(2, teams=teams),
            Piles("hand", 2, deal=2, owned=True, private=True),
            Piles("table"),
            Piles("stock", at=(1, 0), deal=REST, facing="down"),
            Var("bid", 0, choices=(1, 2, 3), owned=True, sealed=bidding),
        ]
        rules = [
            Choose("bid", (1, 2, 3), sets="bid", when=bidding, ends_turn=True),
            Play("play", to="table", when=~bidding),
            Goal(all_empty("hand")),
            *changes,
        ]
        self.cardtable_layout = hookimpl(lambda: layout)
        self.cardtable_rules = hookimpl(lambda: rules)


def test_sealed_bids_pass():
    assert examine(Auction(), only=["secrecy", "events", "saving", "refusals"]).failures == ()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            Amend("bid", then=lambda draft: draft.say(f"a bid of {draft.own_var('bid')}")),
            "the rule 'bid' must not announce it",
        ),
        (
            Amend("bid", prefer=Need("outbid", lambda b, move: move.value > max(b.var("bid")))),
            "no condition may read it",
        ),
    ],
)
def test_a_leaked_bid_fails(change, message):
    (failure,) = examine(Auction(change), only="secrecy").failures
    assert message in failure.message


def test_partners_with_different_scores_get_advice():
    lopsided = Amend("play", then=lambda draft: draft.set("scores", (1, 0)))
    (advice,) = examine(Auction(lopsided, teams=[(0, 1)]), only="teams").advice
    assert "are partners, but the scores are (1, 0)" in advice.message
