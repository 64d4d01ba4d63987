"""`cardtable check`, `cardtable new` and the pytest plugin, as an author meets them."""

import json
import os
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

import pytest

from cardtable_harness import CHECKS, examine, new_package

MISTAKES = Path(__file__).parent / "mistakes"


def run_python(folder, *args, path=()):
    search = [*map(str, path), *filter(None, [os.environ.get("PYTHONPATH")])]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(search)}
    return subprocess.run(
        [sys.executable, *args], cwd=folder, env=env, capture_output=True, text=True
    )


def announce(package, site):
    """Write the entry points that installing the package would, without pip."""
    project = tomllib.loads((package / "pyproject.toml").read_text())["project"]
    assert project["dependencies"] == []
    info = site / f"{project['name'].replace('-', '_')}-0.1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0.1.0\n")
    ((group, entries),) = project["entry-points"].items()
    lines = [f"[{group}]", *(f"{name} = {module}" for name, module in entries.items())]
    (info / "entry_points.txt").write_text("\n".join(lines))


def test_a_failure_shows_the_table_and_a_command(cli):
    run = cli("check", MISTAKES / "mixed_runs.py", "--only", "scenarios")
    assert run.status == 1
    assert "FAILED mixed-runs: scenarios: scenario 'Only one suit moves together'" in run.out
    assert "    t1: 8H 7S\n" in run.out
    assert "To see it again: cardtable check" in run.out


def test_several_games_report_in_json(cli):
    run = cli("check", "golf", "nonesuch", "--only", "drawing", "--json")
    report = json.loads(run.out)
    assert (run.status, report["passed"]) == (1, False)
    assert [[f["check"] for f in game["failures"]] for game in report["games"]] == [[], ["loads"]]


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_the_other_games(cli, tmp_path, monkeypatch):
    def interrupt(text):
        raise KeyboardInterrupt

    (slow := tmp_path / "slow.py").write_text("import time\ntime.sleep(60)\nopen(__file__, 'w')")
    monkeypatch.setattr("cardtable_cli.commands.check.say", interrupt)
    assert cli("check", "golf", slow, "--only", "layout").status == 130
    assert slow.read_text(), "the slow game was left to finish"


@pytest.mark.slow
def test_a_game_that_ends_its_process_gets_a_message(cli, tmp_path):
    (fatal := tmp_path / "fatal.py").write_text("import os\nos._exit(1)")
    run = cli("check", "golf", fatal, "--only", "layout")
    assert run.status == 1
    assert "a checking process died" in run.err


def test_record_satisfies_strict_mode(cli, twin):
    flags = twin("golf"), "--strict", "--only", "playthrough"
    assert [cli("check", *flags, *more).status for more in ([], ["--record"], [])] == [1, 0, 0]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "name a game, or give --all"),
        (["golf", "--moves", "deal"], "--deal or --scenario"),
        (["golf", "--deal", "1", "--moves", "deal t1-t2"], "move 2, t1-t2, is refused"),
        (["golf", "--scenario", "Nonesuch"], "unknown scenario"),
        (["golf", "--deal", "1", "--only", "layout"], "looks at the whole game"),
    ],
)
def test_bad_checks_are_refused(args, message, cli):
    run = cli("check", *args)
    assert run.status != 0
    assert message in run.err


@pytest.mark.slow
def test_new_packages_pass_their_own_tests(tmp_path):
    packages = [
        new_package("fresh-game", tmp_path),
        new_package("fresh-variant", tmp_path, like="Golf"),
        new_package("fresh-rule", tmp_path, house_rule=True),
    ]
    for package in packages:
        announce(package, tmp_path / "site")
    run = run_python(tmp_path, "-m", "pytest", "-v", path=[tmp_path / "site", *packages])
    assert run.returncode == 0, run.stdout
    for game in ("fresh-game", "fresh-variant", "klondike"):
        assert f"[{game}-scenarios] PASSED" in run.stdout
        assert f"[{game}-win] PASSED" in run.stdout


def test_a_house_rules_own_scenarios_are_run(tmp_path):
    rule = new_package("hurry", tmp_path, house_rule=True) / "cardtable_hurry/hurry.py"
    rule.write_text(rule.read_text().replace("move.target not in home", "False"))
    (failure,) = examine("klondike", house_rules=[rule], only="scenarios").failures
    assert "should be refused" in failure.message


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["My Game"], "as in 'my-game'"),
        (["../up"], "cannot be a name"),
        (["con"], "cannot be a name"),
        (["klondike"], "is taken"),
        (["aces-first"], "is taken"),
        (["black-lady"], "it is a name of Hearts"),
        (["harness"], "cardtable_harness is installed"),
        (["mine", "--like", "klondyke"], "did you mean 'klondike'"),
        (["here"], "already exists"),
    ],
)
def test_new_refuses_and_writes_nothing(args, message, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "here").mkdir()
    run = cli("new", *args)
    assert (run.status, message in run.err) == (1, True)
    assert [path.name for path in tmp_path.rglob("*")] == ["here"]


@pytest.mark.slow
def test_pytest_runs_one_test_for_each_check(tmp_path):
    (tmp_path / "test_unrelated.py").write_text("raise SystemError")
    game = f"--cardtable-game={MISTAKES / 'deal_onto_space.py'}"
    run = run_python(tmp_path, "-m", "pytest", "-v", game)
    assert run.returncode == 1
    assert run.stdout.count("%]") == len(CHECKS) - 1
    assert run.stdout.count("deal_onto_space-scenarios FAILED") == 1
    assert "deal should be refused" in run.stdout


def test_an_unrelated_pytest_run_loads_no_part_of_the_framework(tmp_path):
    test = "import sys\ndef test_it():\n    assert 'cardtable' not in sys.modules\n"
    (tmp_path / "test_unrelated.py").write_text(test)
    assert "1 passed" in run_python(tmp_path, "-m", "pytest").stdout


@pytest.mark.slow
def test_pytest_lists_node_ids_that_it_takes_back(tmp_path):
    games = ["--cardtable-game=golf", f"--cardtable-game={MISTAKES / 'deal_onto_space.py'}"]
    listing = run_python(tmp_path, "-m", "pytest", "--co", "-q", *games).stdout
    assert f"{2 * (len(CHECKS) - 1)} tests collected" in listing
    chosen = [line for line in listing.splitlines() if line.endswith("-scenarios")]
    assert "1 failed, 1 passed" in run_python(tmp_path, "-m", "pytest", *chosen).stdout


def test_a_house_rule_is_checked_on_the_game_of_its_scenarios(cli, tmp_path):
    package = new_package("hurry", tmp_path, like="freecell", house_rule=True)
    run = cli("check", package / "cardtable_hurry/hurry.py", "--only", "scenarios")
    assert run.status == 0
    assert "checked as a house rule on freecell" in run.out
    assert (
        "klondike --house-rule aces-first: passed"
        in cli("check", "aces-first", "--only", "cards").out
    )


def test_a_slow_check_says_where_it_is(cli, monkeypatch):
    told = threading.Event()
    monkeypatch.setattr("cardtable_cli.commands.check.FIRST_NOTICE", 0)
    monkeypatch.setattr("cardtable_cli.commands.check.LATER_NOTICES", 0.01)
    monkeypatch.setattr("cardtable_cli.commands.check._draw", lambda view: told.wait(60))
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0")
    monkeypatch.setattr(
        "cardtable_cli.commands.check.warn", lambda text: "'drawing'" in text and told.set()
    )
    assert cli("check", "golf", "--only", "drawing").status == 0
    assert told.is_set()


def test_a_hook_that_never_returns_is_one_failure(twin, monkeypatch):
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0.3")
    code = "from cardtable import hookimpl\n@hookimpl\ndef cardtable_check_move():\n while 1: pass"
    (failure,) = examine(twin("golf", code=code)).failures
    assert "did not return within 0.3 s (twin.py, line 5)" in failure.message


def test_a_new_bot_plays(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("new", "my-bot", "--bot").status == 0
    assert (
        cli("match", "hearts", "my_bot.py", *["random"] * 3, "--hands", 1, "--jobs", 1).status == 0
    )
    assert "already exists" in cli("new", "my-bot", "--bot").err
