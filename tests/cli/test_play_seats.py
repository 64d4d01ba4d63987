"""Games of several seats in the terminal."""

import json
import random
import re
import sys

import pytest

from cardtable import IllegalMove, Table, load_game
from cardtable_cli.terminal import draw_table
from cardtable_cli.terminal.shortcuts import moves_meant
from cardtable_store import Record, read_record, write_record


@pytest.fixture
def play(cli, tmp_path, monkeypatch):
    """Types lines at `cardtable play`. Returns the output, and the moves that stand."""
    monkeypatch.setenv("LC_ALL", "C")

    def run(arguments, *lines):
        record, typed = tmp_path / "record.txt", "\n".join(lines) + "\n"
        done = cli("play", "--bots", "simple", *arguments.split(), "--save", record, input=typed)
        assert (done.status, done.err) == (0, "")
        return done.out, list(read_record(record).moves)

    return run


@pytest.mark.parametrize("seat", ["2", "north"])
def test_a_person_sits_at_any_seat_and_resumes_there(play, cli, seat):
    out, moves = play(f"spades --deal 1 --seat {seat}", "bid 1")
    assert moves[2] == "bid 1" and "South (partner)" in out
    assert play("spades --resume", "undo")[1] == moves[:2]
    assert "at that seat" in cli("play", "spades", "--resume", "--seat", 0).err


def test_a_seat_that_does_not_exist_is_refused(cli):
    run = cli("play", "hearts", "--seat", 4)
    assert run.status == 2 and "3 (East), not '4'" in run.err


def test_two_people_take_turns_at_one_keyboard(play):
    assert play("gin-rummy --deal 1 --seat 0 --seat 1", "pass", "take")[1] == ["pass", "take"]


def test_undo_takes_back_a_whole_pass(play):
    assert play("hearts --deal 1", "7c ac ks", "undo")[1] == []
    assert play("hearts --deal 1", "7c", "ac", "u")[1] == []


def test_bids_are_offered_and_stay_in_view(play):
    out, moves = play("spades --deal 2", "5")
    assert "You may type: bid nil, bid 1 to bid 13." in out
    assert moves[0] == "bid 5"
    assert re.search(r"score +bid .*\n> You +0 +5 ", out) and "East (dealer)" in out


def test_an_offer_is_typed_as_it_is_shown_or_by_one_word(play):
    out, moves = play("gin-rummy --deal 3", "Take 5h", "kc", "draw")
    assert "You may type: take 5H, pass." in out and "Discard a card." in out
    assert (moves[:2], moves[-1]) == (["take", "KC"], "deal")


def test_a_lone_pile_is_called_what_the_game_calls_it():
    assert "upcard" in draw_table(Table(load_game("euchre").deal(1)).view(0)).plain


@pytest.mark.parametrize("typed", ["trumps c", "clubs", "C"])
def test_a_suit_is_named_in_any_way(typed):
    view = Table(load_game("euchre").deal(2)).view()
    assert list(map(str, moves_meant(view, typed))) == ["trumps C"]


def test_the_left_bower_is_held_with_the_trumps(position):
    table = Table(position(load_game("euchre"), "h1: JS 9C AC AS JH\nwaste: KC"))
    table.play("trumps C")
    assert "9C  AC  JS" in draw_table(table.view(), unicode=False).plain


def test_a_card_with_several_plays_asks_which(position):
    view = Table(position(load_game("stealing-bundles"), "h1: 7C\ntable: 7H\nbundle2: 7D")).view()
    with pytest.raises(IllegalMove, match=r"could mean 7C takes table \(.* or 7C takes bundle2"):
        moves_meant(view, "7c")
    assert [str(move) for move in moves_meant(view, "7c 7d")] == ["7C takes bundle2"]


@pytest.mark.parametrize(
    ("game", "shown"),
    [
        ("hearts -o target=1", ["this hand", "hearts: broken", "Last trick:", "Scores: "]),
        ("spades -o target=1", ["You and ", ": bid ", ", took "]),
        pytest.param("gin-rummy -o target=1", ["You: ", "deadwood"], marks=pytest.mark.slow),
        ("crazy-eights -o players=5 -o target=1", ["(dealer)", "went out"]),
        ("skitgubbe", ["trumps: "]),
    ],
)
@pytest.mark.slow
def test_a_game_is_ended_by_typing_and_counted(cli, tmp_path, game, shown):
    name, *flags = game.split()
    table = Table(load_game(name, **dict(flag.split("=") for flag in flags[1::2])).deal(1))
    rng = random.Random(1)
    while not table.position.is_over:
        table.play(rng.choice(table.position.legal_moves()))
    moves, winners, last_seat = table.moves, table.position.winners, table.history[-1].seat
    for _ in range(8):
        table.undo()
    write_record(Record.of(table, 1), record := tmp_path / "record.txt")
    seats = [f"--seat={seat}" for seat in (last_seat, *range(table.game.seats))]
    typed = "\n".join([*(move.text.lower() for move in moves[-8:]), "score"])
    out = cli("play", name, "--from", record, *seats, input=typed).out
    assert "No:" not in out and "\nTotal " in out and "Type new for another deal" in out
    assert [words for words in shown if words not in out] == []
    (result,) = json.loads(cli("stats", "--json").out)
    assert result["won"] == (last_seat in winners) != result["lost"]


def test_a_bot_may_be_a_file(play, tmp_path):
    (bot := tmp_path / "last.py").write_text(
        "class Bot:\n    def __init__(self, game, seed): pass\n"
        "    def choose(self, view): return view.legal_moves()[-1]"
    )
    assert play(f"spades --deal 1 --seat 1 --bots {bot}")[1] == ["bid 13"]


@pytest.mark.parametrize(("answer", "standing"), [("n", True), ("y", False)])
@pytest.mark.parametrize("command", ["restart", "new"])
def test_a_person_is_asked_before_a_match_is_wiped(play, monkeypatch, command, answer, standing):
    lines = iter(["7c ac ks", command, answer, "quit"])

    def at_a_terminal(prompt):
        sys.stdin.isatty = lambda: True
        return next(lines)

    monkeypatch.setattr("builtins.input", at_a_terminal)
    assert bool(play("hearts --deal 1")[1]) == standing
