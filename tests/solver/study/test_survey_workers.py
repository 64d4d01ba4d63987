import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from cardtable_formats import load_rules
from cardtable_solver import SolverError, survey
from cardtable_solver.surveys import cluster, surveying
from cardtable_workers import PluginTimeout


@pytest.fixture
def small(samples):
    return load_rules(samples / "small.json")


def test_processes_agree_with_one_job(small):
    assert survey(small, 30, jobs=2) == survey(small, 30, jobs=1)


@pytest.mark.slow
def test_workers_refuse_a_game_that_was_edited_after_it_was_loaded(pocket, samples):
    file = samples / "pocket.py"

    def edit(_):
        file.write_text(file.read_text().replace("rank(5)", "rank(4)"))

    with pytest.raises(SolverError, match="edited during the survey"):
        survey(pocket(), 4, jobs=2, progress=edit)


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_house_rule_that_never_returns_is_named(pocket, samples, jobs, monkeypatch):
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0.3")
    fourth = hash(pocket().deal(4).contents)
    (samples / "stuck.py").write_text(
        "from cardtable import hookimpl\n@hookimpl\ndef cardtable_check_move(position):\n"
        f"    while hash(position.contents) == {fourth}: pass\n"
    )
    with pytest.raises(PluginTimeout, match=r"stuck: .*\(stuck.py, line 4\)"):
        survey(pocket(samples / "stuck.py"), 2, first=4, jobs=jobs)


def test_jobs_share_the_memory(small, monkeypatch):
    given = []

    def in_processes(work, deals, jobs):
        given.append((jobs, work.memory))
        yield from map(work, deals)

    monkeypatch.setattr(surveying, "_in_processes", in_processes)
    monkeypatch.setattr(surveying, "cores", lambda: 64)
    survey(small, 10, memory=2**28)
    survey(small, 10, jobs=2, memory=2**33)
    assert given == [(4, 2**26), (2, 2**30)]


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
@pytest.mark.slow
def test_an_interrupted_survey_leaves_no_worker_and_resumes(small, samples, rows, how):
    file = samples / "rows.csv"
    command = [sys.executable, "-m", "cardtable_cli", "survey", samples / "small.json"]
    command += ["--deals", "1000000", "--jobs", "2", "--out", file]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as process:
        try:
            while process.poll() is None and not (file.exists() and len(rows(file)) > 10):
                time.sleep(0.02)
            if how == "ctrl-c":
                os.killpg(process.pid, signal.SIGINT)
            else:
                process.kill()
            # The pipe closes only when every worker has ended too.
            errors = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert "Traceback" not in errors
    assert how == "kill" or (process.returncode == 130 and "resumes" in errors)
    shown, deals = [], max(int(row["deal"]) for row in rows(file)) + 5
    survey(small, deals, file=file, jobs=1, progress=shown.append)
    assert shown[0].deals > 10
    assert sorted(int(row["deal"]) for row in rows(file)) == list(range(1, deals + 1))


@pytest.fixture
def local_cluster():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, silence_logs=50
    ) as started:
        yield started


@pytest.mark.slow
def test_a_cluster_finishes_although_a_worker_is_killed(small, samples, rows, local_cluster):
    file, victims = samples / "rows.csv", [local_cluster.workers[0].pid]

    def kill_midway(odds):
        if odds.deals == 20:
            os.kill(victims.pop(), getattr(signal, "SIGKILL", signal.SIGTERM))

    address = local_cluster.scheduler_address
    odds = survey(small, 120, file=file, scheduler=address, progress=kill_midway)
    assert not victims
    assert odds == survey(small, 120, jobs=1)
    assert sorted(int(row["deal"]) for row in rows(file)) == list(range(1, 121))


@pytest.mark.slow
def test_a_cluster_with_no_worker_says_so_and_then_plays_and_grades(small):
    distributed, told = pytest.importorskip("distributed"), []
    with distributed.LocalCluster(
        n_workers=0, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as empty:

        def notify(sentence):
            told.append(sentence)
            empty.scale(1)

        asked = {"player": "hint", "difficulty": True}
        odds = survey(small, 2, scheduler=empty.scheduler_address, notify=notify, **asked)
    assert "has no workers" in told[0]
    assert (odds.verdicts, odds.player.deals, list(odds.grades)) == (
        {1: "winnable", 2: "unwinnable"},
        2,
        [1],
    )


def test_a_cluster_without_dask_says_what_to_install(cli, samples, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = cli("survey", samples / "small.json", "--scheduler", "unused")
    assert run.status == 1
    assert "pip install 'cardtable[cluster]'" in run.err


@pytest.mark.parametrize("address", ["", "nonsense://x"])
def test_a_malformed_address_is_refused(small, address):
    pytest.importorskip("distributed")
    with pytest.raises(SolverError, match="address is like tcp://"):
        survey(small, 1, scheduler=address)


def test_a_scheduler_that_does_not_answer_is_named(small, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(SolverError, match="cannot reach a Dask scheduler"):
            survey(small, 1, scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}")
