"""Hints, reviews and winnable deals, which run in other processes."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from cardtable import Table, load_game
from cardtable_solver import solve
from cardtable_store import Session, Store
from cardtable_web import create_app, limits

# In a solver's process this game waits to be let go, and so stands in for a long search.
SLOW = f"""
import os, pathlib, time
cardtable_extends = "golf"
here = pathlib.Path(__file__).parent
if os.getpid() != {os.getpid()}:
    (here / "begun").touch()
    while not (here / "go").exists():
        time.sleep(0.01)
"""


@pytest.fixture(autouse=True)
def no_limit_for_plugins(monkeypatch):
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0")


def wait_until_begun(search, folder):
    while not (folder / "begun").exists() and not search.done():
        time.sleep(0.01)


def test_a_review_names_the_losing_move_and_the_solution_stays_on_the_server(sit):
    game = load_game("golf")
    with Store() as store:
        home = " ".join(str(c) for c in game.layout.deck.cards if str(c) not in "5C 6C 7C 6D")
        saved = Session.start(store, game.parse_position(f"f1: {home} 6D\nt1: 6C 5C\nt2: 7C"))
    table = sit("golf", saved=saved.id)
    table.play("t2-f1")
    assert table.post("follow").status_code == 422
    assert table.do("review")["losing_move"] == 1
    assert table.do("rewind")["played"] == 0
    assert [move["text"] for move in table.do("hint")["moves"]] == ["t1-f1"]
    assert set(table.do("review")) == {"verdict", "losing_move", "rewind_to", "text"}
    assert [table.do("follow")["won"] for _ in range(3)] == [False, False, True]


@pytest.mark.slow
def test_a_winnable_deal(sit):
    deal = sit("golf", new=True, winnable=True).state["deal"]
    assert solve(load_game("golf").deal(deal), timeout=60).verdict == "winnable"


def test_a_long_search_stalls_no_move_and_searches_are_limited(connect, sit, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SEARCHES", 1)
    (file := tmp_path / "slow.py").write_text(SLOW)
    with (
        connect(create_app(file), base_url="http://localhost") as client,
        ThreadPoolExecutor() as pool,
    ):
        table = sit("slow", client, deal=1)
        search = pool.submit(table.post, "hint")
        try:
            wait_until_begun(search, tmp_path)
            assert table.play("deal")["played"] == 1
            assert table.post("review").status_code == 429
        finally:
            (tmp_path / "go").touch()
        assert search.result().status_code == 409


@pytest.mark.slow
def test_stopping_the_server_ends_a_search(httpx2, sit, start_server, tmp_path):
    (file := tmp_path / "slow.py").write_text(SLOW)
    server = start_server(str(file))
    with (
        httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as client,
        ThreadPoolExecutor() as pool,
    ):
        search = pool.submit(sit("slow", client, deal=1).post, "review")
        wait_until_begun(search, tmp_path)
        server.stop()
        assert search.result().status_code == 503


@pytest.mark.slow
def test_a_search_stops_when_its_client_hangs_up(httpx2, sit, start_server, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SOLVERS", 1)
    (file := tmp_path / "slow.py").write_text(SLOW)
    server = start_server(str(file))
    abandoned = HTTPConnection("127.0.0.1", server.port)
    body = json.dumps({"game": "slow", "winnable": True})
    abandoned.request("POST", "/api/deals", body, {"Content-Type": "application/json"})
    while not (tmp_path / "begun").exists():
        time.sleep(0.01)
    abandoned.close()
    with httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        assert sit("golf", client, deal=1).do("hint")["moves"]


@pytest.mark.slow
def test_saving_the_file_during_a_search_is_no_error_of_the_server(
    connect, sit, tmp_path, monkeypatch
):
    monkeypatch.setattr(Table, "can_progress", lambda *_: None)  # so that a worker is asked
    (file := tmp_path / "slow.py").write_text(SLOW)
    with (
        connect(create_app(file), base_url="http://localhost") as client,
        ThreadPoolExecutor() as pool,
    ):
        search = pool.submit(client.get, f"{sit('slow', client, deal=1).url}/stuck")
        wait_until_begun(search, tmp_path)
        file.write_text('cardtable_extends = "klondike"')
        (tmp_path / "go").touch()
        assert search.result().status_code == 409
