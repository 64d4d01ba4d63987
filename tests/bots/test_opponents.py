"""Strangers' bots, and hints."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import cardtable
from cardtable import Table
from cardtable_bots import Hint, Opponents, hint, list_bots, load_bot


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (rogue_bot.py, line 7)"),
        ("exit(3)", "raised SystemExit: 3 (rogue_bot.py, line 7)"),
        ("None", "chose None, which is not a legal move (rogue_bot.py, line 6)"),
        ("'t1-t2'", "chose t1-t2, which is not a legal move (rogue_bot.py, line 6)"),
    ],
)
def test_a_faulty_bot_is_reported_once_and_the_game_goes_on(answer, fault, install_bot, hearts):
    install_bot(answer.replace("exit", "__import__('sys').exit"))
    table, opponents = Table(hearts.deal(1)), Opponents(hearts, "rogue")
    for _ in range(20):
        table.play(opponents.choose(table.view(table.position.turn)))
    assert opponents.take_reports() == [f"The bot 'rogue' {fault}; a move was made for it."]
    assert opponents.take_reports() == []


def test_a_strangers_bot_is_found_and_may_answer_in_text(install_bot, hearts):
    install_bot("str(view.legal_moves()[-1])")
    view, opponents = Table(hearts.deal(1)).view(0), Opponents(hearts, "Rogue")
    assert "rogue" in list_bots()
    assert opponents.choose(view) == view.legal_moves()[-1]
    assert opponents.take_reports() == []


def test_a_bot_that_loops_in_a_servers_thread_is_stopped(bot_file, hearts, monkeypatch):
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0.2")
    opponents = Opponents(hearts, bot_file("[n for n in iter(int, 1) if n]"))
    view = Table(hearts.deal(1)).view(0)
    with ThreadPoolExecutor() as threads:
        assert threads.submit(opponents.choose, view).result() in view.legal_moves()
    assert "(my_bot.py, line 7)" in opponents.take_reports()[0]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "must define one class with a choose method, but has none"),
        ("class A:\n    choose = 1\nclass B:\n    choose = 1", "but has A, B"),
        ("import nothing_at_all", r"mine.py is broken: .*line 1"),
        (None, "cannot read"),
    ],
)
def test_a_file_without_one_bot_is_refused(source, message, tmp_path, hearts):
    if source is not None:
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    with pytest.raises(cardtable.LoadError, match=message):
        Opponents(hearts, str(tmp_path / "mine.py"))


def test_a_files_base_classes_and_imports_are_not_its_bot(tmp_path, hearts):
    source = """from cardtable_bots import Bot
class Base(Bot):
    def __init__(self, game, seed): ...
class Mine(Base): ...
"""
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    assert type(load_bot(tmp_path / "mine.py", hearts)).__name__ == "Mine"


def test_a_bot_that_cannot_be_made_is_reported(hearts):
    view, opponents = Table(hearts.deal(1)).view(0), Opponents(hearts, lambda: None)
    assert opponents.choose(view) in view.legal_moves()
    assert "TypeError" in opponents.take_reports()[0]


def test_no_bot_sees_two_seats(hearts):
    seen = []

    class Spy:
        def __init__(self, game, seed):
            seen.append(seats := set())
            self.seats = seats

        def choose(self, view):
            self.seats.add(view.seat)
            return view.legal_moves()[0]

    table, opponents = Table(hearts.deal(1)), Opponents(hearts, Spy)
    for _ in range(20):
        table.play(opponents.choose(table.view(table.position.turn)))
    assert seen == [{0}, {1}, {2}, {3}]


@pytest.fixture
def unhurried(monkeypatch):
    """On a busy machine the time guard could end two searches at different points."""
    monkeypatch.setattr("cardtable_bots.halving.Budget.is_late", lambda self: False)
    monkeypatch.setattr("cardtable_bots.tricks.search._CARDS_PLAYED", 5000)  # and it is quicker


@pytest.mark.parametrize(("made", "left"), [(0, 3), (2, 1), (16, 1)])
def test_a_hint_is_what_the_strong_bot_would_do(made, left, hearts, played, unhurried):
    table = played(hearts, 3, made)
    seat = table.position.turn
    advice = hint(table.view(seat))
    for _ in range(left):
        table.play(load_bot("strong", hearts).choose(table.view(seat)))
    assert advice.moves == table.moves[made:]
    assert advice.text.startswith("Pass " if made < 12 else "Play ")
    assert all(move.card.symbol in advice.text for move in advice.moves)


def test_there_is_no_hint_out_of_turn(hearts):
    assert hint(Table(hearts.deal(1)).view(1)) == Hint((), "It is not your turn.")


@pytest.mark.parametrize(
    ("move", "text"),
    [
        ("t1-t2", "7♣ onto 8♥ (t1-t2)."),
        ("t3-f1", "A♠ to a foundation (t3-f1)."),
        ("deal", "Deal."),
        (None, "No useful move was found."),
    ],
)
def test_a_patience_gets_the_solvers_move_in_words(move, text, position, monkeypatch):
    start = position(cardtable.load_game("klondike"), "t1: 7C\nt2: 8H\nt3: AS")
    moves = (start.find_move(move),) if move else ()
    monkeypatch.setattr("cardtable_solver.suggest", lambda view: moves[0] if moves else None)
    assert hint(Table(start).view()) == Hint(moves, text)
