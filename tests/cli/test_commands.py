import io
import json
import os
import subprocess
import sys

import pytest

from cardtable import list_games, load_game
from cardtable_cli.main import main

COMMAND = [sys.executable, "-m", "cardtable_cli"]


def test_list_shows_every_game_and_searches_other_names(cli):
    assert [game["name"] for game in json.loads(cli("list", "--json").out)] == list_games()
    found = cli("list", "idiot's", "delight").out
    assert "king-albert" in found
    assert "klondike" not in found


def test_list_shows_house_rules(cli):
    assert "no-taking-back" in cli("list", "--house-rules").out
    found = json.loads(cli("list", "--house-rules", "--json", "empty", "column").out)
    assert [rule["name"] for rule in found] == ["any-card-fills-a-space"]


def test_rules_follow_the_options_and_house_rules(cli):
    plain = " ".join(cli("rules", "Klondike").out.split())
    flags = "-o", "draw=3", "--house-rule", "any-card-fills-a-space"
    changed = " ".join(cli("rules", "klondike", *flags).out.split())
    assert ("only a king" in plain, "3 cards from the stock" in plain) == (True, False)
    assert ("only a king" in changed, "3 cards from the stock" in changed) == (False, True)


def test_a_deal_prints_as_notation_and_reads_back(cli):
    text = cli("deal", "king albert", "--deal", 7).out
    assert text == f"{load_game('king-albert').deal(7)}\n"
    assert cli("deal", "king-albert", "--from", "-", input=text).out == text


def test_a_random_deal_gives_its_number(cli):
    report = json.loads(cli("deal", "klondike", "--json").out)
    assert report["position"] == str(load_game("klondike").deal(report["deal"]))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("paly klondike", "did you mean 'play'"),
        ("deal klondyke", "did you mean 'klondike'"),
        ("list zzzz", "unknown game 'zzzz'"),
        ("deal klondike -o draw", "KEY=VALUE"),
        ("deal klondike -o draw=0", "option 'draw' takes"),
        ("deal klondike -o draw=1 -o Draw=3", "'draw' is given twice"),
        ("deal klondike -o house-rules=aces-first", "add one with --house-rule"),
        ("list --house-rules zzzz", "unknown house rule 'zzzz'"),
        ("deal klondike --deal 0", "deal numbers run from 1 to 2147483647, not '0'"),
        ("deal klondike --deal nan", "deal numbers run from 1 to 2147483647, not 'nan'"),
        ("play klondike --save -", "needs a file's name"),
        ("play klondike --save=", "needs a file's name"),
        ("deal klondike --deal 1 --from x", "not both"),
        ("deal klondike --from missing.txt", "missing.txt"),
        ("deal klondike --format nonsense", "nonsense"),
        ("rules missing.py", "missing.py"),
        ("rules missing.json", "missing.json"),
        ("play klondike --resume", "no unfinished game"),
        ("play klondike --resume --deal 1", "only one of"),
        ("play hearts --bots strnog", "did you mean 'strong'"),
        ("play klondike --save no/such/folder/game.txt", "cannot write"),
    ],
)
def test_bad_input_gets_one_message_and_a_failing_exit(cli, line, message):
    run = cli(*line.split())
    assert run.status != 0
    assert message in run.err


def test_a_plugins_text_cannot_steer_the_terminal(cli, tmp_path):
    game = tmp_path / "loud.py"
    game.write_text('"""Loud: \\x1b[2J[red]x[/red]."""\ncardtable_extends = "klondike"')
    assert "\\x1b[2J[red]x[/red]" in cli("rules", game).out


@pytest.mark.parametrize("arguments", [["list"], ["deal", "klondike"], ["--help"]], ids=str)
def test_quick_commands_import_nothing_heavy(arguments):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    names = {line.rpartition("|")[2].strip().partition(".")[0] for line in imported.splitlines()}
    assert "cardtable" in names
    assert not names & {"cardtable_solver", "cardtable_web", "pytest", "rich", "starlette"}


def test_a_closed_pipe_gives_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, "list"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert run.stderr == b""


@pytest.mark.parametrize("stream", ["stdin", "stdout", "stderr"])
@pytest.mark.parametrize("line", ["list golf", "play golf"])
def test_a_closed_stream_acts_as_an_empty_one(monkeypatch, stream, line):
    monkeypatch.setattr(sys, "argv", ["cardtable", *line.split()])
    monkeypatch.setattr(sys, "stdin", io.StringIO("deal\n"))
    monkeypatch.setattr(sys, stream, None)
    with pytest.raises(SystemExit) as stopped:
        main()
    getattr(sys, stream).close()
    assert stopped.value.code == 0
