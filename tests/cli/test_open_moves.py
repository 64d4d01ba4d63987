"""A stranger's new sort of move gets all of the terminal, with no change outside its file."""

import re
from pathlib import Path

import pytest

from cardtable import Table, load_game
from cardtable_store import Record, RecordError, format_record, parse_record

FILE = Path(__file__).parent / "games" / "swapping.py"
BOARD = "t1: AS 4S\nt2: 2S 5S\nt3: 3S 6S"


@pytest.fixture
def play(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    (tmp_path / "board.txt").write_text(BOARD)

    def run(*lines, start=("--from", tmp_path / "board.txt")):
        done = cli("play", FILE, *start, "--save", tmp_path / "game.txt", input="\n".join(lines))
        assert (done.status, done.err) == (0, "")
        return done.out, (tmp_path / "game.txt").read_text()

    return run


@pytest.mark.parametrize("typed", ["swap t1 t2", "SWAP  T1 T2", "t1 t2", "5s 4s", "1+2"])
def test_it_is_typed_as_its_text_or_as_its_cards(play, typed):
    assert "\n1. swap t1 t2\n" in play(typed)[1]


def test_it_is_listed_and_hinted_with_its_label(play):
    out, _ = play("moves", "hint")
    assert "swap t1 t3 (Swap 4S and 6S)" in out
    assert re.search(r"Swap \dS and \dS \(swap t\d t\d\)\.", out)


def test_it_is_saved_resumed_and_undone(play, tmp_path):
    _, record = play("auto off", "swap t1 t2", "swap t2 t3")
    assert record.startswith("cardtable record 2\n")
    assert play(start=["--resume"])[1] == play(start=["--from", tmp_path / "game.txt"])[1] == record
    assert play("undo", start=["--resume"])[1].endswith("moves:\n1. swap t1 t2\n")


def test_the_solver_wins_with_it(play):
    out, _ = play("solution", *["step"] * 30)
    assert re.search(r"1\. swap t\d t\d \(Swap", out)
    assert "The solver finished this game." in out


@pytest.mark.parametrize(
    "moves",
    [
        "swap t1 t2 t1-f swap t2 t3",
        "swap t1 t2, t1 f; swap t2 t3",
        "1) SWAP T1 T2 2) t1 - f1 3. swap t2 t3",
        "\n1 swap t1 t2  # a good start\n2 t1-f1\n3 swap  t2  t3",
    ],
)
def test_a_record_of_it_reads_as_people_type_it(moves):
    table = Table((game := load_game(FILE)).parse_position(BOARD))
    head = format_record(Record.of(table))
    assert parse_record(head + moves, game).moves == ("swap t1 t2", "t1-f1", "swap t2 t3")
    with pytest.raises(RecordError, match="move 4, 'swap t1 t1', is not legal"):
        parse_record(f"{head}{moves} swap t1 t1", game)
