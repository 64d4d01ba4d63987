"""Which file a saved game belongs to, and where the database is found."""

import json
import sys

import pytest

from cardtable import load_game
from cardtable_formats import parse_rules
from cardtable_store import Session, Store


@pytest.fixture
def namesakes(tmp_path, store):
    """Two files called mine.py. The first has been played once, and the second twice."""
    files = []
    for times, parent in enumerate(("klondike", "golf"), 1):
        (tmp_path / parent).mkdir()
        files.append(tmp_path / parent / "mine.py")
        files[-1].write_text(f'"""My {parent}: a test."""\ncardtable_extends = "{parent}"')
        for _ in range(times):
            Session.start(store, load_game(files[-1]).deal(1), 1).play("deal")
    return files


def test_two_files_of_one_name_are_two_games(cli, store, namesakes):
    for times, file in enumerate(namesakes, 1):
        assert len(store.unfinished(load_game(file))) == times
        assert [row["played"] for row in json.loads(cli("stats", file, "--json").out)] == [times]


def test_the_folder_is_shown_where_names_are_alike(cli, store, namesakes):
    first, second = namesakes
    second.write_text(first.read_text())
    Session.start(store, load_game(second).deal(1), 1).play("deal")
    assert all(str(file) in cli("stats").out for file in namesakes)


def test_a_moved_file_keeps_its_games(store, namesakes, tmp_path):
    game = load_game(namesakes[0].rename(tmp_path / "mine.py"))
    assert len(store.unfinished(game)) == 1
    Session.start(store, game.deal(1), 1).play("deal")
    assert [result.played for result in store.statistics(game)] == [2]
    assert [result.played for result in store.statistics()] == [2, 2]


def test_two_rules_files_of_one_name_are_two_games(store, wander):
    rules = '{"tableau piles": {"count": 8}, "cells": {"count": %d}}'
    games = [parse_rules(rules % cells, "mine") for cells in (3, 4)]
    for game in games:
        wander(Session.start(store, game.deal(1), 1), 1)
    assert [result.played for result in store.statistics()] == [1, 1]
    assert [len(store.unfinished(game)) for game in games] == [1, 1]


@pytest.mark.parametrize("kept_in", ["Library/Application Support", "xdg", None])
def test_saves_on_macos_are_found_wherever_platformdirs_put_them(tmp_path, monkeypatch, kept_in):
    monkeypatch.delenv("CARDTABLE_HOME")
    for variable, folder in {"HOME": "", "USERPROFILE": "", "XDG_DATA_HOME": "xdg"}.items():
        monkeypatch.setenv(variable, str(tmp_path / folder))
    path = tmp_path / (kept_in or "Library/Application Support") / "cardtable/cardtable.sqlite3"
    if kept_in:
        path.parent.mkdir(parents=True)
        path.touch()
    monkeypatch.setattr(sys, "platform", "darwin")
    assert Store().path == path
