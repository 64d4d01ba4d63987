import os
import sys
import threading
import time
from operator import methodcaller

import pytest

from cardtable_workers import Cancelled, DeadlineExceeded, PluginTimeout, Pool, WorkerError


@pytest.fixture
def pool():
    with Pool(1) as pool:
        yield pool


def test_a_worker_is_used_again_after_results_errors_and_prints(pool, capfd):
    worker = pool.run(os.getpid)
    assert list(pool.map(abs, range(0, -20, -1))) == list(range(20))
    with pytest.raises(ZeroDivisionError):
        pool.run(divmod, 1, 0)
    with pytest.raises(WorkerError, match="SystemExit: 0"):
        pool.run(sys.exit, 0)
    with pytest.raises(WorkerError, match="cannot be sent"):
        pool.run(lambda: 1)
    pool.run(os.write, 1, b"noise")
    assert capfd.readouterr() == ("", "noise")
    assert pool.run(os.getpid) == worker != os.getpid()


@pytest.mark.slow
def test_a_worker_that_is_stuck_late_or_dead_is_replaced(pool, opening, impatient):
    with pytest.raises(PluginTimeout, match=r"my-rule: .* \(my_rule.py, line 5\)"):
        pool.run(methodcaller("legal_moves"), opening("while position: pass"))
    with pytest.raises(DeadlineExceeded):
        pool.run(time.sleep, 3600, deadline=0.1)
    with pytest.raises(WorkerError, match="status 3"):
        pool.run(os._exit, 3)
    assert pool.run(abs, -1) == 1


def test_a_call_is_ended_by_its_event_or_by_closing(pool):
    cancel = threading.Event()
    for stop, event in ((cancel.set, cancel), (pool.close, None)):
        threading.Timer(0.1, stop).start()
        with pytest.raises(Cancelled):
            pool.run(time.sleep, 3600, cancel=event)


def test_workers_import_nothing_from_the_current_folder(pool, tmp_path, monkeypatch):
    (tmp_path / "signal.py").write_text("raise SystemExit('imported')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    assert pool.run(os.getenv, "PYTHONSAFEPATH") is os.getenv("PYTHONSAFEPATH") is None
