import subprocess
import sys
import time

import pytest

from cardtable import CardtableError
from cardtable_workers import (
    DeadlineExceeded,
    PluginTimeout,
    guard_command,
    run_in_thread,
    watchdog,
    watching,
)

STUCK = r"^my-rule: cardtable_check_move did not return within 0.2 s \(my_rule.py, line [5-8]\)$"
LOOP, SLEEP = "while position: pass", "time.sleep(3600)"
CATCHES = "while position:\n    try: time.sleep(0.01)\n    except Exception: pass"
DEFIES = "while position:\n    try: time.sleep(3600)\n    except BaseException: pass"
COMMAND = """
import sys, cardtable, cardtable_workers
cardtable_workers.watching.GRACE_SECONDS = 0.1
with cardtable_workers.guard_command(lambda text: print(text, file=sys.stderr), strict_output=True):
    cardtable.load_game("golf", [sys.argv[1]]).deal(1).legal_moves()
    print("{}")
"""


def command(rule):
    return subprocess.run([sys.executable, "-c", COMMAND, rule], capture_output=True, text=True)


@pytest.mark.parametrize("body", [LOOP, SLEEP, CATCHES])
def test_a_hook_that_never_returns_is_named(opening, body):
    position = opening(body)
    with pytest.raises(PluginTimeout, match=STUCK), watchdog(0.2):
        position.legal_moves()


@pytest.mark.parametrize("body", [LOOP, SLEEP])
def test_a_thread_is_interrupted_or_else_abandoned(opening, body, impatient, monkeypatch):
    monkeypatch.setattr(watching, "GRACE_SECONDS", 0.1)
    with pytest.raises(PluginTimeout, match=STUCK):
        run_in_thread(opening(body.replace("3600", "10")).legal_moves)


def test_a_thread_passes_on_its_result_and_its_error():
    assert run_in_thread(divmod, 7, 2) == (3, 1)
    with pytest.raises(ZeroDivisionError):
        run_in_thread(divmod, 7, 0)


def test_code_that_is_no_plugin_may_take_its_time():
    with watchdog(0.01):
        time.sleep(0.3)
        finished = True
    assert finished


def test_the_innermost_limit_applies(opening):
    position = opening("time.sleep(0.4 * (move.kind == 'deal'))")
    with watchdog(0.01), watchdog(600):
        assert position.legal_moves()


def test_a_deadline_stops_slow_calls_that_each_return_and_passes_through_inner_blocks(opening):
    position = opening("time.sleep(0.05)")
    with pytest.raises(DeadlineExceeded, match="stopped after"), watchdog(600, deadline=0.2):  # noqa: SIM117
        with watchdog(600):
            while True:
                position.game.deal(1).legal_moves()


def test_a_stuck_call_is_named_though_the_deadline_comes_first(opening):
    position = opening(LOOP)
    with pytest.raises(PluginTimeout), watchdog(0.5, deadline=0.3):
        position.legal_moves()


def test_a_bad_setting_is_explained(monkeypatch):
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "soon")
    with pytest.raises(CardtableError, match="must be a number of seconds"), watchdog():
        pass


def test_only_what_a_plugin_prints_goes_to_standard_error(opening, capsys):
    position = opening("print('plugin')")
    with guard_command(print):
        position.legal_moves()
        print("command")
    out, err = capsys.readouterr()
    assert (out, set(err.split())) == ("command\n", {"plugin"})


def test_strict_output_diverts_the_file_descriptor(veto):
    done = command(veto("os.write(1, b'raw '); print('kept', file=sys.__stdout__)"))
    assert (done.stdout, set(done.stderr.split())) == ("{}\n", {"raw", "kept"})


def test_a_command_ends_though_the_plugin_swallows_the_interrupt(veto, impatient):
    done = command(veto(DEFIES))
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Error: my-rule: ") and done.stderr.count("\n") == 1
