import os
import random
import re
import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from cardtable import AmbiguousMove, IllegalMove, Table, list_games, load_game
from cardtable_cli.terminal import draw_table
from cardtable_cli.terminal.shortcuts import moves_meant
from cardtable_store import read_record


@pytest.fixture
def play(cli, tmp_path, monkeypatch):
    """Types lines at `cardtable play`. Returns the output, and the moves that stand."""
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.delenv("LANG", raising=False)

    def run(arguments, *lines):
        record = tmp_path / "record.txt"
        done = cli("play", *arguments.split(), "--save", record, input="\n".join(lines) + "\n")
        assert (done.status, done.err) == (0, "")
        return done.out, [str(move) for move in read_record(record).table().moves]

    return run


def test_every_game_fits_80_columns_and_shows_each_playable_card(any_game):
    table, rng = Table(load_game(any_game).deal(1)), random.Random(1)
    for ply in range(31):
        if table.position.is_over:
            break
        if ply % 30 == 0:
            view = table.view(table.position.turn)
            drawn = draw_table(view, unicode=False).plain
            assert max(map(len, drawn.splitlines())) <= 80
            words = drawn.replace("10", "T").split()
            for move in view.legal_moves():
                cards = (view[pile][index] for pile, index in view.gesture(move).cards)
                assert {str(card) for card in cards if card.face_up} <= set(words)
        table.play(rng.choice(table.position.legal_moves()))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *((typed, "t1-t2x2") for typed in ("t1 t2", "1 2", "8h", "8H 9S", "8♥ to t2", "t1")),
        ("ad", "waste-f1"),
        ("w f", "waste-f1"),
        ("", "deal"),
        ("stock", "deal"),
    ],
)
def test_shortcuts_mean_listed_moves(position, typed, move):
    start = position(load_game("klondike"), "t1: <2S> 8H 7C\nt2: 9S\nwaste: AD")
    [meant] = moves_meant(Table(start).view(), typed)
    assert str(start.find_move(meant)) == move


@pytest.mark.parametrize("typed", ["6c 7d", "t23+t22", "t22 t23", "6c"])
def test_shortcuts_find_pairs(position, typed):
    start = position(load_game("pyramid"), "t22: 6C\nt23: 7D\nstock: 2S")
    assert str(start.find_move(*moves_meant(Table(start).view(), typed))) == "t22+t23"


def test_a_shortcut_does_not_give_a_hidden_card_away(position):
    view = Table(position(load_game("klondike"), "t1: <2S> 8H")).view()
    for card in ("2s", "3s"):
        with pytest.raises(IllegalMove, match="is not in sight"):
            moves_meant(view, card)


def test_safe_cards_go_home_unless_that_is_turned_off(play):
    out, moves = play("klondike --deal 1", "")
    assert "deal 1" in out
    assert moves == ["deal", "t2-f1"]
    assert play("klondike --deal 1 --no-auto", "")[1] == ["deal"]
    assert play("klondike --deal 1", "auto off", "")[1] == ["deal"]


def test_undo_redo_restart_and_new(play):
    assert play("klondike --deal 1", "as", "", "undo")[1] == ["t2-f1"]
    assert play("klondike --deal 1", "as", "undo", "redo")[1] == ["t2-f1"]
    assert play("klondike --deal 1", "as", "", "restart")[1] == []
    assert "deal 42" in play("klondike --deal 1", "new 42")[0]


def test_a_slip_is_explained_and_changes_nothing(play):
    out, moves = play("klondike --deal 1", "t7 f", "undoo", "undo", "new 0", "\x1b[2J", "moves")
    for words in ("only an ace", "did you mean 'undo'", "nothing to undo", "from 1 to", "t2-f1"):
        assert words in out
    assert ("\x1b" in out, moves) == (False, [])


def test_a_game_is_resumed_with_its_undo(play):
    play("klondike --deal 1 -o draw=3", "as", "")
    assert "unfinished game" in play("klondike", "quit")[0]
    assert play("klondike --resume", "undo", "")[1] == ["t2-f1", "deal"]


def test_a_record_is_continued(play, tmp_path):
    play("klondike --deal 1", "as")
    assert play(f"klondike --from {tmp_path / 'record.txt'}", "")[1] == ["t2-f1", "deal"]


def test_a_plainly_won_game_finishes_itself(play, position, tmp_path):
    board = tmp_path / "board.txt"
    board.write_text(str(position(load_game("klondike"), "t1: AH")))
    assert "You win!" in play(f"klondike --from {board}", "ah")[0]


def test_hint_and_solve_answer(play):
    out, _ = play("freecell --deal 1", "hint", "solve")
    assert re.search(r"\(t\d-\w+\)\.$", out, re.MULTILINE)
    assert "It begins:" in out


def test_three_cards_are_passed_on_one_line_or_not_at_all(play):
    out, moves = play("hearts --deal 1 --bots simple", "7c ac 2c", "7c 7c", "7c ac ks qd")
    assert "not in your hand" in out
    assert moves == []
    out, moves = play("hearts --deal 1 --bots simple", "7c, ac, ks")
    assert moves[:3] == ["7C", "AC", "KS"]
    assert "You give 7♣ A♣ K♠ to West." in out


def test_ctrl_c_leaves_cleanly(cli, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    run = cli("play", "klondike")
    assert (run.status, run.err) == (0, "")


@pytest.mark.slow
def test_a_terminal_without_unicode_or_colour():
    settings = {"PYTHONIOENCODING": "ascii", "NO_COLOR": "1"}
    command = [sys.executable, "-m", "cardtable_cli", "play", "klondike", "--deal", "1"]
    out = subprocess.check_output(command, input=b"\xff\n", env=os.environ | settings)
    assert b"###" in out
    assert b" QD " in out
    assert b"\x1b" not in out


@pytest.mark.parametrize("variable", ["LANG", "LC_ALL"])
def test_the_c_locale_gets_letters_for_suits(play, monkeypatch, variable):
    monkeypatch.setenv(variable, "C")
    out, _ = play("klondike --deal 1")
    assert " QD " in out
    assert out.isascii()


def test_a_command_does_not_pass_over_extra_words(play):
    out, moves = play("golf --deal 1", "deal", "deal", "undo 2")
    assert "type undo by itself" in out
    assert moves == ["deal", "deal"]


def test_a_narrow_terminal_keeps_the_seats_and_the_peaks_whole():
    table = Table(load_game("whist").deal(1))
    for _ in range(5):
        table.play(table.position.legal_moves()[0])
    drawn = draw_table(table.view(), width=32).plain
    assert "Last trick:" in drawn
    assert max(map(len, drawn.splitlines())) <= 32
    peaks = draw_table(Table(load_game("tri-peaks").deal(1)).view(), width=40).plain
    assert peaks.splitlines()[0] == "       t1          t2          t3"


DIGGING = """
from cardtable import *

@hookimpl
def cardtable_layout():
    return [
        Seats(2),
        Piles("hand", 2, deal=2, owned=True, private=True),
        Piles("stock", at=(1, 0), deal=REST, facing="down"),
    ]

@hookimpl
def cardtable_rules():
    return [Draw("draw", to="hand", size=3, ends_turn=True), Goal(all_empty("stock"))]
"""


def test_the_player_is_told_how_many_cards_another_seat_draws(cli, tmp_path):
    (game := tmp_path / "digging.py").write_text(DIGGING)
    out = cli("play", game, "--bots", "random", input="deal\n").out
    assert "Player 2 takes 3 cards from the stock." in out


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_gets_only_the_last_record(cli, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    read = []

    def listen():
        while not read or "1. deal" not in read[-1]:
            read.append(pipe.read_text())

    (listener := threading.Thread(target=listen, daemon=True)).start()
    cli("play", "golf", "--save", pipe, input="deal\n")
    listener.join(10)
    assert "".join(read).count("cardtable record") == 1


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_after_a_piped_deal_the_moves_come_from_the_terminal(tmp_path):
    record = tmp_path / "record.txt"
    pipeline = (
        '"$0" -m cardtable_cli deal golf | "$0" -m cardtable_cli play golf --from - --save "$1"'
    )
    in_terminal = "import pty, sys; pty.spawn(sys.argv[1:])"
    command = [sys.executable, "-c", in_terminal, "sh", "-c", pipeline, sys.executable, record]
    subprocess.run(command, input=b"deal\nquit\n", capture_output=True, timeout=60, check=True)
    assert read_record(record).moves == ("deal",)


def test_a_pile_is_never_drawn_above_a_higher_one(tmp_path):
    (game := tmp_path / "ring.py").write_text(
        "from cardtable import *\ncardtable_extends = 'golf'\n@hookimpl\ndef cardtable_layout():\n"
        "    return [Piles('cell', 3, at=[(0, 5), (0, 6), (10, 7)])]"
    )
    drawn = draw_table(Table(load_game(game).deal(1)).view()).plain
    assert drawn.index("c1") < drawn.index("c2") < drawn.index("c3")


@pytest.mark.parametrize(("limit", "shown"), [(2, "redeals: 0 of 2 used"), (0, "redeals: none")])
def test_redeals_used_cannot_be_taken_for_redeals_left(limit, shown):
    assert shown in draw_table(Table(load_game("klondike", redeals=limit).deal(1)).view()).plain


def test_another_programs_deal_is_played_saved_and_recorded(play, tmp_path):
    out, _ = play("freecell --deal MS:617 --no-auto", "t1-c")
    assert "deal ms:617" in out and "deal ms:617" in play("freecell --resume")[0]
    text = (tmp_path / "record.txt").read_text()
    assert text.startswith("cardtable record 2\n") and "\ndeal: ms:617\n" in text
    assert "deal fcpro:5" in play("freecell", "new fcpro:5")[0]


def test_a_difficulty_chooses_every_deal(play, monkeypatch):
    deals = iter([11, 12])
    graded = lambda game, grade, seconds: next(deals) if grade == "hard" else 1  # noqa: E731
    monkeypatch.setattr("cardtable_solver.graded_deal", graded)
    out, _ = play("klondike --difficulty hard", "new")
    assert "deal 11," in out and "deal 12," in out


def test_the_whole_solution_is_listed_and_wins(play):
    out, _ = play("freecell --deal 1", "solution")
    position = load_game("freecell").deal(1)
    for move in re.findall(r"\d+\. (\S+) \(", out):
        position = position.play(move)
    assert position.is_won


def test_foundations_show_a_rank_that_is_not_plain():
    calculation, klondike = (
        draw_table(Table(load_game(name).deal(1)).view()).plain
        for name in ("calculation", "klondike")
    )
    assert re.findall("→(.)", calculation) == list("2468") and "→" not in klondike


def test_ctrl_c_during_start_up_is_quiet():
    program = """
import sys
class Interrupt:
    def find_spec(self, name, *_):
        if name in ("click", "cardtable"):
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
from cardtable_cli.main import main
main()
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (run.returncode, run.stderr) == (130, b"")


@pytest.mark.slow
@pytest.mark.parametrize("name", list_games())
def test_every_move_can_be_typed_as_the_cards_that_it_handles(name):
    table, rng = Table(load_game(name).deal(2)), random.Random(2)
    for _ in range(25):
        if table.position.is_over:
            break
        view, position = table.view(table.position.turn), table.position
        move = rng.choice(view.legal_moves())
        assert moves_meant(view, move.text.upper()) == [move]
        kind, places, pile = view.gesture(move)
        cards = [view[source][index] for source, index in places]
        in_sight = [card for cards in view.contents for card in cards]
        if cards and all(card.face_up and in_sight.count(card) == 1 for card in cards):
            words = [cards[0], pile] if kind == "drag" else cards
            with suppress(AmbiguousMove):
                (meant,) = moves_meant(view, " ".join(map(str, words)))
                handled = view.gesture(position.find_move(meant)).cards
                assert set(handled) == set(places) or len(words) == 1
        table.play(move)
