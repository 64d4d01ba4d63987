"""Code that raises, exits or never returns gets one message, and harms no other game."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardtable_web import create_app, limits

VETO = """import os, sys, time
from cardtable import hookimpl
@hookimpl
def cardtable_check_move(position, move):
    if {when}:
        {fault}
"""
FAULTS = ["1 / 0", "sys.exit(0)", "while True: pass"]


@pytest.fixture
def serve_rule(connect, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0.5")

    def serve(when, fault):
        (file := tmp_path / "odd.py").write_text(VETO.format(when=when, fault=fault))
        return connect(create_app(house_rule_files=[file]), base_url="http://localhost")

    return serve


@pytest.mark.parametrize("fault", FAULTS)
def test_a_move_that_meets_a_fault_is_not_made(serve_rule, sit, fault):
    with serve_rule("position['waste']", fault) as client:
        table = sit("klondike", client, deal=7, house_rules=["odd"])
        response = table.post("play", moves=["deal"])
        assert response.status_code == 422
        assert "odd.py, line 6" in response.json()["error"]
        assert client.get(table.url).json()["played"] == 0


def test_a_slow_game_holds_up_no_other_table(serve_rule, sit, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0")
    monkeypatch.chdir(tmp_path)
    wait = "while not os.path.exists('go'): open('begun', 'w').close(); time.sleep(0.01)"
    with serve_rule("position['waste']", wait) as client, ThreadPoolExecutor() as pool:
        slow = sit("klondike", client, deal=7, house_rules=["odd"])
        move = pool.submit(slow.play, "deal")
        while not (tmp_path / "begun").exists() and not move.done():
            time.sleep(0.01)
        assert sit("golf", client, deal=7).play("deal")["played"] == 1
        assert not move.done()
        (tmp_path / "go").touch()
        assert move.result()["played"] == 1


@pytest.mark.parametrize("fault", FAULTS[1:])
@pytest.mark.slow
def test_searches_that_meet_a_fault_leave_hints_working(serve_rule, sit, fault):
    with serve_rule(f"os.getpid() != {os.getpid()}", fault) as client:
        table = sit("golf", client, deal=7, house_rules=["odd"])
        for _ in range(limits.SOLVERS):
            response = table.post("review")
            assert response.status_code == 422
            assert "odd.py, line 6" in response.json()["error"]
        assert sit("golf", client, deal=7).do("hint")["moves"]
