import json

import click
import pytest

from cardtable import Table, load_game
from cardtable_store import Record, Session

RECORD = "cardtable record 1\ngame: klondike\ndeal: 7\nmoves: t1-t7 t7-t3 deal\n"


def test_replay_reports_the_final_position_and_the_moves(cli, klondike):
    report = json.loads(cli("replay", "-", "--json", input=RECORD).out)
    assert report["moves"] == ["t1-t7", "t7-t3x2", "deal"]
    assert report["position"] == str(klondike.deal(7).play("t1-t7").play("t7-t3").play("deal"))


def test_replay_shows_each_step_or_only_the_last(cli):
    out = cli("replay", "-", input=RECORD).out
    assert out.index("Move 1: t1-t7") < out.index("Move 2: t7-t3x2") < out.index("Move 3: deal")
    assert out.endswith("3 legal moves. The game is unfinished.\n")
    assert cli("replay", "-", "--final", input=RECORD).out.count("Move ") == 1


def test_replay_steps_by_key_in_a_terminal(cli, tmp_path, monkeypatch):
    (tmp_path / "game.txt").write_text(RECORD)
    keys = iter("  be")
    monkeypatch.setattr(click, "getchar", lambda: next(keys))
    monkeypatch.setattr("cardtable_cli.commands.replay._in_terminal", lambda: True)
    lines = cli("replay", tmp_path / "game.txt").out.splitlines()
    assert [line[5] for line in lines if line.startswith("Move ")] == ["1", "2", "1", "3"]


def test_replay_names_the_seats_and_the_winner(cli, wander, written):
    table = wander(Table(load_game("hearts", target=1).deal(1)), 64)
    path = written(Record.of(table, 1))
    out = cli("replay", path, "--seat", 2).out
    assert f"Move 4: {table.moves[3]} by West" in out
    assert f"Won by {table.game.layout.seats.name_of(table.position.winners[0])}" in out
    assert "seats 0 to 3" in cli("replay", path, "--seat", 4).err


def test_replay_reports_an_illegal_move_by_its_number(cli):
    run = cli("replay", "-", "--json", input=RECORD + "f1-t1")
    assert (run.status, run.out) == (1, "")
    assert run.err.startswith("Error: standard input: move 4, 'f1-t1', is not legal")


def test_replay_needs_python_files_to_be_named(cli, game_file, house_rule_file, written):
    path = written(Record.of(Table(load_game(game_file).deal(1)), 1))
    assert "--game" in cli("replay", path).err
    assert cli("replay", path, "--game", game_file).status == 0
    path = written(Record.of(Table(load_game("klondike", [house_rule_file]).deal(1)), 1))
    assert "--house-rule" in cli("replay", path).err
    assert cli("replay", path, "--house-rule", house_rule_file).status == 0


@pytest.fixture
def results(store, nearly_won):
    Session.start(store, nearly_won).play("t1-f")
    for game in (nearly_won.game, load_game("klondike", ["no-taking-back"], draw=3)):
        session = Session.start(store, game.deal(1), 1)
        session.play("deal")
        session.note_hint()
        session.abandon()


def test_stats_shows_a_line_for_each_choice_of_options(cli, results):
    heading, name, figures, other, _ = cli("stats").out.splitlines()
    assert heading.split()[:5] == ["Played", "Won", "Lost", "Streak", "Longest"]
    assert name == "klondike draw=1 redeals=unlimited scoring=standard"
    assert figures.split()[:6] == ["2", "1", "(50%)", "1", "0", "1"]
    assert figures.split()[7:] == ["20", "1", "0"]
    assert other.endswith("+no-taking-back")


@pytest.mark.parametrize(
    ("arguments", "played"),
    [
        (["Solitaire"], [2, 1]),
        (["klondike", "-o", "draw=1"], [2]),
        (["klondike", "--house-rule", "No Taking Back"], [1]),
        (["hearts"], []),
    ],
)
def test_stats_can_be_narrowed(cli, results, arguments, played):
    assert [row["played"] for row in json.loads(cli("stats", *arguments, "--json").out)] == played


def test_stats_outlive_a_games_file(cli, store, game_file):
    Session.start(store, load_game(game_file).deal(1), 1).play("deal")
    game_file.unlink()
    assert "my-game.py draw=1" in cli("stats", game_file).out


def test_stats_says_what_is_wrong(cli, store):
    assert cli("stats").out == "No games have been played yet.\n"
    assert "did you mean 'klondike'" in cli("stats", "klondyke").err
    store.path.write_text("not a database" * 20)
    run = cli("stats")
    assert run.status == 1 and "is damaged" in run.err
