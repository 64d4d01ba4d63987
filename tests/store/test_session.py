import random
import time

import pytest

from cardtable import IllegalMove, Table, load_game, refresh_plugins
from cardtable_formats import parse_rules
from cardtable_store import Record, Session, Store, StoreError


def reopened(session, game=None):
    with Store() as store:
        return Session.resume(store, session.id, game)


@pytest.mark.parametrize("name", ["klondike", "freecell", "hearts"])
def test_a_resumed_game_is_the_same_game_whatever_was_done(store, name):
    """A game resumed before every action keeps step with one that never was."""
    opening, rng = load_game(name).deal(2), random.Random(5)
    steady, nervous = Session.start(store, opening, 2), Session.start(store, opening, 2)
    for _ in range(40):
        nervous = Session.resume(store, nervous.id)
        legal, seat = steady.table.position.legal_moves(), rng.choice([None, 0])
        action = rng.choices(["play", "undo", "redo", "restart"], [30 * bool(legal), 8, 6, 1])[0]
        arguments = {"play": legal and [rng.choice(legal)], "restart": []}.get(action, [seat])
        assert getattr(nervous, action)(*arguments) == getattr(steady, action)(*arguments)
        assert nervous.table.history == steady.table.history
        assert nervous.table.can_redo == steady.table.can_redo


def test_automatic_moves_are_saved_and_undone_with_their_cause(store, nearly_won):
    session = Session.start(store, nearly_won)
    assert [ply.automatic for ply in session.play("t1-f")] == [False, True]
    again = reopened(session)
    assert again.table.position.is_won
    assert again.undo()
    assert again.table.position == nearly_won


def test_the_choice_of_automatic_play_is_saved(store, nearly_won):
    session = Session.start(store, nearly_won)
    session.autoplay = False
    assert len(reopened(session).play("t1-f")) == 1


def test_hearts_comes_back_in_mid_trick(store, wander):
    session = wander(Session.start(store, load_game("hearts").deal(3), 3), 12 + 4 + 2)
    again = reopened(session)
    assert len(again.table.position.cards("trick")) == 2
    assert all(again.table.view(seat) == session.table.view(seat) for seat in range(4))


def test_restarting_twice_in_a_new_process_gives_the_opening(session, wander, spawn):
    wander(session, 10)
    program = """
import sys
from cardtable_store import Session, Store
session = Session.resume(Store(), sys.argv[1])
session.restart(); session.play("deal"); session.restart()
print(session.table.position)
"""
    assert spawn(program, session.id).stdout.read().strip() == str(session.game.deal(7))


@pytest.mark.parametrize("name", ["klondike", "freecell", "canfield"])
@pytest.mark.parametrize("numbered", [True, False])
def test_numbered_microsoft_and_imported_deals_come_back(store, wander, name, numbered):
    opening = load_game(name).deal(11)
    again = reopened(wander(Session.start(store, opening, 11 if numbered else None), 5))
    assert (again.table.opening, again.deal) == (opening, 11 if numbered else None)


def test_an_illegal_move_changes_nothing(session):
    session.play("deal")
    session.undo()
    with pytest.raises(IllegalMove):
        session.play("f1-t1")
    assert reopened(session).redo()


def test_unfinished_games_are_those_begun_and_not_ended(store, klondike, nearly_won, wander):
    older, newer = (wander(Session.start(store, klondike.deal(n), n), 3) for n in (1, 2))
    Session.start(store, klondike.deal(3), 3)
    Session.start(store, nearly_won).play("t1-f")
    wander(Session.start(store, klondike.deal(4), 4), 3).abandon()
    wander(Session.start(store, load_game("freecell").deal(5), 5), 3)
    assert [saved.id for saved in store.unfinished(klondike)] == [newer.id, older.id]
    assert [saved.deal for saved in store.unfinished()] == [5, 2, 1]


def test_a_game_resumes_with_its_own_options(store, klondike):
    game = load_game("klondike", ["no-taking-back"], draw=3)
    Session.start(store, game.deal(1), 1).play("deal")
    (saved,) = store.unfinished(klondike)
    assert Session.resume(store, saved.id, klondike).game == game
    assert store.unfinished(load_game("klondike", scoring="vegas")) == []
    assert store.unfinished(load_game("klondike", ["aces-first"])) == []


def test_a_record_carries_on_the_saved_game_that_it_was_made_from(store, session, wander):
    record = wander(session, 5).record()
    assert Session.from_record(store, record).id == session.id
    wander(session, 1)
    other = Session.from_record(store, record)
    assert other.id != session.id
    assert reopened(other).record() == record


def test_a_record_of_a_rules_file_finds_its_saved_game_too(store, wander):
    game = parse_rules('{"tableau piles": {"count": 8}, "cells": {"count": 4}}', "klondike")
    session = wander(Session.start(store, game.deal(1), 1), 3)
    assert reopened(session).game == game
    assert Session.from_record(store, session.record()).id == session.id
    assert store.unfinished(load_game("klondike")) == []


def test_python_files_run_only_when_named(store, game_file, house_rule_file, tmp_path):
    game = load_game(game_file, [house_rule_file])
    session = Session.start(store, game.deal(1), 1)
    session.play("deal")
    for mark in tmp_path.glob("*.ran"):
        mark.unlink()
    with pytest.raises(StoreError, match="run only if you name it"):
        reopened(session)
    assert len(store.unfinished()) == len(store.statistics()) == 1
    assert not list(tmp_path.glob("*.ran"))
    with pytest.raises(StoreError, match=r"'strict\.py' is a Python file"):
        reopened(session, load_game(game_file))
    assert reopened(session, game).table.position == session.table.position


def test_changed_rules_are_reported_and_lose_nothing(store, game_file):
    session = Session.start(store, load_game(game_file).deal(7), 7)
    session.play("deal")
    session.play("t1-t7")
    before = game_file.read_text()
    veto = "def cardtable_check_move(move): return 'no' if move.source == 't1' else None"
    game_file.write_text(f"{before}from cardtable import hookimpl\n@hookimpl\n{veto}")
    with pytest.raises(StoreError, match=r"kept, but cannot be resumed: move 2, 't1-t7'"):
        reopened(session, load_game(game_file))
    game_file.write_text(before)
    assert reopened(session, load_game(game_file)).table.moves == session.table.moves


def test_a_game_whose_plugin_is_gone_is_kept(store, tmp_path, monkeypatch):
    (tmp_path / "visiting_game.py").write_text('cardtable_extends = "klondike"')
    package = tmp_path / "visitor-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: visitor\nVersion: 1")
    (package / "entry_points.txt").write_text("[cardtable.games]\nvisitor = visiting_game")
    with monkeypatch.context() as installed:
        installed.syspath_prepend(tmp_path)
        refresh_plugins()
        session = Session.start(store, load_game("visitor").deal(1), 1)
        session.play("deal")
    refresh_plugins()
    with pytest.raises(StoreError, match="kept, but cannot be resumed: unknown game 'visitor'"):
        reopened(session)
    assert [saved.game for saved in store.unfinished()] == ["visitor"]


def test_an_unknown_id_is_an_error(store):
    with pytest.raises(StoreError, match="there is no saved game 'nothing'"):
        Session.resume(store, "nothing")


def test_a_deal_number_that_is_not_the_opening_is_dropped(klondike):
    assert Record.of(Table(klondike.deal(1)), 2).deal is None


def test_deals_never_played_are_forgotten_after_a_month(store, klondike, monkeypatch):
    idle, begun = (Session.start(store, klondike.deal(n), n) for n in (1, 2))
    begun.play("deal")
    later = time.time() + 31 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    Session.start(store, klondike.deal(3), 3)
    assert reopened(begun).deal == 2
    with pytest.raises(StoreError):
        reopened(idle)
    idle.play("deal")
    assert reopened(idle).record() == idle.record()
