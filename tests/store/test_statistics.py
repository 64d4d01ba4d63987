import time

import pytest

from cardtable import Table, load_game
from cardtable_store import Record, Session


@pytest.fixture
def wait(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return lambda seconds: now.insert(0, now[0] + seconds)


def tally(store):
    (result,) = store.statistics()
    return result.played, result.won, result.lost


def test_a_deal_with_no_move_is_not_a_game(store, session):
    session.note_hint()
    session.abandon()
    assert store.statistics() == []


def test_an_open_game_is_neither_won_nor_lost(store, session):
    session.play("deal")
    assert tally(store) == (1, 0, 0)


def test_abandoning_loses_unless_play_goes_on(store, session):
    session.play("deal")
    session.abandon()
    assert tally(store) == (1, 0, 1)
    Session.resume(store, session.id).play("deal")
    assert tally(store) == (1, 0, 0)


def test_a_win_counts_once_and_stays(store, nearly_won):
    session = Session.start(store, nearly_won)
    session.play("t1-f")
    session.undo()
    session.play("t2-f")
    session.restart()
    session.abandon()
    assert tally(store) == (1, 1, 0)


def test_a_dead_end_is_a_loss_until_it_is_undone(store, wander):
    session = wander(Session.start(store, load_game("golf").deal(1), 1), 100)
    assert tally(store) == (1, 0, 1)
    Session.resume(store, store.unfinished()[0].id).undo()
    assert tally(store) == (1, 0, 0)
    assert session.refresh()


def test_streaks_follow_the_order_in_which_games_ended(store, nearly_won):
    first, *rest = (Session.start(store, nearly_won, autoplay=False) for _ in range(7))
    for session, result in zip([*rest, first], "WWWLW-W", strict=True):
        session.play("t1-f")
        if result == "W":
            session.play("t2-f")
        elif result == "L":
            session.abandon()
    (result,) = store.statistics()
    assert (result.played, result.won, result.streak, result.best_streak) == (7, 5, 2, 3)


def test_time_counts_only_while_someone_plays(store, nearly_won, wait):
    session = Session.start(store, nearly_won, autoplay=False)
    wait(10)
    session.play("t1-f")
    wait(86_400)
    session = Session.resume(store, session.id)
    wait(5)
    assert session.seconds == 15
    wait(3_600)
    session.play("t2-f")
    wait(60)
    assert session.seconds == store.statistics()[0].best_seconds == 10 + 120


def test_hints_and_undos_add_up_over_sittings(store, session):
    session.note_hint()
    session.play("deal")
    session.undo()
    session = Session.resume(store, session.id)
    session.note_hint()
    assert not session.undo()
    (result,) = store.statistics()
    assert (result.hints, result.undos) == (2, 1)


def test_results_are_kept_by_game_options_and_house_rules(store):
    games = [load_game("klondike", draw=n) for n in (1, 3, 3)]
    for game in [*games, load_game("klondike", ["no-taking-back"]), load_game("canfield")]:
        Session.start(store, game.deal(1), 1).play("deal")
    found = [(r.options["draw"], r.house_rules, r.played) for r in store.statistics("Klondike")]
    assert found == [(1, (), 1), (3, (), 2), (1, ("no-taking-back",), 1)]


def test_the_best_patience_score_is_the_highest(store, nearly_won):
    Session.start(store, nearly_won).play("t1-f")
    Session.start(store, nearly_won, autoplay=False).play("t1-f")
    assert store.statistics()[0].best_score == 20


def test_hearts_counts_seat_zero_and_its_lowest_final_score(store, wander):
    game = load_game("hearts", target=1)
    ends = [wander(Session.start(store, game.deal(n), n), 64).table.position for n in range(1, 9)]
    wins = sum(0 in end.winners for end in ends)
    assert 0 < wins < 8
    assert tally(store) == (8, wins, 8 - wins)
    assert store.statistics()[0].best_score == min(end.scores[0] for end in ends)


def test_an_abandoned_game_of_hearts_sets_no_score(store, wander):
    wander(Session.start(store, load_game("hearts").deal(1), 1), 20).abandon()
    assert store.statistics()[0].best_score is None


def test_moves_of_the_other_seats_do_not_make_a_game(store, wander):
    opening = wander(Table(load_game("hearts").deal(1)), 3).position
    wander(Session.start(store, opening), 2).abandon()
    assert store.statistics() == []


def test_opening_a_won_record_wins_nothing(store, nearly_won):
    table = Table(nearly_won)
    table.play("t1-f")
    table.play("t2-f")
    session = Session.from_record(store, Record.of(table))
    session.undo()
    session.redo()
    assert store.statistics() == []


def test_a_game_begun_elsewhere_sets_no_best_time(store, nearly_won):
    table = Table(nearly_won)
    table.play("t1-f")
    Session.from_record(store, Record.of(table)).play("t2-f")
    assert tally(store) == (1, 1, 0)
    assert store.statistics()[0].best_seconds is None
