"""One identity for a game, and one set of rules for outcomes, the clock and statistics."""

import random

import pytest

from cardtable import CardtableError, IllegalMove, load_game
from cardtable_play import (
    GameInPlay,
    clock_text,
    find_review,
    find_short_solution,
    result_text,
    statistics_rows,
)
from cardtable_solver import Review
from cardtable_store import Store, StoreError


def reopened(play):
    """As another program would have it."""
    return GameInPlay.resume(Store(), play.id)


def test_id_and_version_outlive_the_program(klondike):
    klondike.play("deal")
    klondike.undo()
    elsewhere = reopened(klondike)
    assert (elsewhere.id, elsewhere.version) == (klondike.id, 2)
    elsewhere.redo()
    assert klondike.refresh() and klondike.version == 3


def test_new_deal_counts_a_loss_in_a_later_program(klondike, tally):
    klondike.play("deal")
    later = reopened(klondike)
    assert later.cost_of_new_deal == "This game will count as lost."
    later.next_deal()
    assert tally() == [(1, 0, 1)]
    assert reopened(klondike).outcome == "given up"
    assert not klondike.refresh() and klondike.outcome == "given up"


def test_a_deal_that_cannot_be_made_gives_nothing_up(klondike, tally):
    klondike.play("deal")
    with pytest.raises(CardtableError, match="deal numbers run from 1"):
        klondike.next_deal(0)
    assert tally() == [(1, 0, 0)]


def test_new_deal_asks_exactly_when_it_would_add_a_loss(nearly_won, store):
    rng, record, answers = random.Random(1), nearly_won.record(), set()
    for _ in range(40):
        play = GameInPlay.from_record(store, record, autoplay=False)
        for action in rng.choices(
            ["move", "move", "undo", "restart", "reopen"], k=rng.randrange(6)
        ):
            if action == "move" and not play.view().is_over:
                play.play("t1-f" if play.view()["t1"] else "t2-f")
            elif action == "reopen":
                play = GameInPlay.resume(store, play.id)
            elif action != "move":
                getattr(play, action)()
        asked, before = bool(play.cost_of_new_deal), sum(r.lost for r in store.statistics())
        play.abandon()
        assert sum(r.lost for r in store.statistics()) - before == asked
        answers.add(asked)
    assert answers == {True, False}


def test_restart_asks_only_before_wiping_a_match(klondike, hearts):
    klondike.play("deal")
    match = hearts(0)
    assert klondike.cost_of_restart is match.cost_of_restart is None
    match.play(match.view().legal_moves()[:3])
    assert "whole game" in match.cost_of_restart


def test_a_finished_game_reopens_with_its_result(store):
    play = GameInPlay.start(store, load_game("freecell"), 1, autoplay=False)
    for move in find_review(play.record(), 60).moves:
        play.play(move)
    assert store.unfinished() == []
    again = GameInPlay.resume(store, store.latest(play.game, 1).id)
    assert (again.outcome, result_text(again)) == ("won", "You win!")
    assert again.seconds == pytest.approx(store.statistics()[0].best_seconds)
    assert (
        store.latest(play.game, 2) is store.latest(load_game("freecell", ["aces-first"]), 1) is None
    )


def test_a_watched_solution_is_not_a_win(nearly_won, store, tally):
    nearly_won.play("t1-f")
    nearly_won.advice.note_review(find_review(nearly_won.record()))
    assert "count as lost" in nearly_won.advice.cost_of_following
    nearly_won.advice.follow()
    again = reopened(nearly_won)
    again.undo()
    again.redo()
    assert (again.outcome, result_text(again)) == ("solved", "The solver finished this game.")
    assert tally() == [(1, 0, 1)]
    again.undo()
    again.play("t2-f")
    assert tally() == [(1, 1, 0)]
    assert store.statistics()[0].best_seconds is None


def test_a_solution_watched_from_the_start_is_no_game(nearly_won, tally):
    nearly_won.advice.note_review(find_review(nearly_won.record()))
    assert nearly_won.advice.cost_of_following is None
    while nearly_won.advice.solution:
        nearly_won.advice.follow()
    assert (nearly_won.outcome, tally()) == ("solved", [])


def test_a_solution_lapses_with_any_other_change(nearly_won):
    nearly_won.advice.note_review(find_review(nearly_won.record()))
    nearly_won.play("t1-f")
    with pytest.raises(IllegalMove, match="no solution to follow"):
        nearly_won.advice.follow()


def test_the_win_rate_leaves_out_open_games(nearly_won, store):
    for ending in "WWLL-":
        play = GameInPlay.from_record(store, nearly_won.record(), autoplay=ending == "W")
        play.play("t1-f")
        if ending == "L":
            play.abandon()
    (result,) = store.statistics()
    assert (result.open, result.win_rate) == (1, 0.5)
    assert statistics_rows([result])[1][0][:3] == ("5", "2 (50%)", "2")


def test_time_away_does_not_count_and_the_clock_never_goes_back(wait, klondike):
    wait(10)
    klondike.pause()
    wait(100)
    assert (klondike.seconds, klondike.clock_runs_for, reopened(klondike).seconds) == (10, 0, 10)
    klondike.keep_time()
    wait(100)
    assert (klondike.seconds, klondike.clock_runs_for) == (110, 20)
    wait(1000)
    klondike.play("deal")
    assert klondike.seconds == reopened(klondike).seconds == 130


def test_the_computers_turns_do_not_start_a_paused_clock(wait, hearts):
    play = hearts(0)
    play.play(play.view().legal_moves()[:3])
    play.pause()
    play.advance()
    wait(50)
    assert play.seconds == 0


@pytest.mark.parametrize(("seconds", "text"), [(59.9, "0:59"), (60, "1:00"), (3723, "1:02:03")])
def test_a_time_is_written_in_seconds_that_have_passed(seconds, text):
    assert clock_text(seconds) == text


def test_a_game_with_no_progress_left_is_dead_until_it_changes(klondike, store):
    klondike.play("deal")
    klondike.note_stuck()
    assert [saved.dead for saved in store.unfinished()] == [True]
    klondike.undo()
    assert [saved.dead for saved in store.unfinished()] == [False]


def test_a_game_whose_layout_was_edited_is_not_passed_off_as_its_deal(store, tmp_path):
    source = """from cardtable import *
cardtable_extends = "golf"
@hookimpl
def cardtable_layout(): return [Amend("tableau", count=%d)]"""
    (file := tmp_path / "castle.py").write_text(source % 8)
    play = GameInPlay.start(store, load_game(file), 1)
    play.play("deal")
    file.write_text(source % 10)
    with pytest.raises(StoreError, match="deal 1 is now laid out differently"):
        GameInPlay.resume(store, play.id, load_game(file))


@pytest.mark.parametrize(("last_winnable", "kept"), [(2, 2), (1, 0)])
def test_rewind_needs_no_exact_losing_move(store, last_winnable, kept):
    play = GameInPlay.start(store, load_game("klondike"), 1)
    for _ in range(3):
        play.play("deal")  # the first also sends an ace home
    play.advice.note_review(Review("unwinnable", (), None, "", last_winnable))
    assert play.advice.rewind_to == kept
    assert (str(play.advice.rewind()), play.moves_made, play.advice.rewind_to) == (
        "deal",
        kept,
        None,
    )


def test_moves_made_elsewhere_do_not_start_a_paused_clock(wait, klondike):
    klondike.pause()
    elsewhere = reopened(klondike)
    wait(5)
    elsewhere.play("deal")
    assert klondike.refresh()
    wait(50)
    assert klondike.seconds == 5


def test_a_shorter_solution_replaces_the_reviews(nearly_won):
    short = find_short_solution(nearly_won.record())
    nearly_won.advice.note_review(Review("winnable", short * 2, None, ""))
    for offered in (short, (), short * 3):
        nearly_won.advice.note_solution(offered)
        assert nearly_won.advice.solution == short
    assert len(short) == 2
