"""Each check that the kept mistakes do not reach can fail too."""

import itertools
import re

import pytest
from attrs import frozen

from cardtable import (
    DOWN,
    UP,
    Amend,
    Card,
    Drop,
    Gesture,
    Goal,
    Invariant,
    Move,
    Need,
    Option,
    Points,
    Relation,
    Rule,
    Setup,
    Shift,
    Step,
    Var,
    all_empty,
    load_game,
)
from cardtable_formats import parse_rules
from cardtable_harness import HarnessError, check_game, examine


@frozen
class Odd(Rule):
    """A rule that always offers one move, and does as it is told."""

    move: Move
    do: object = None
    reason: object = None

    def moves(self, board):
        return [self.move]

    def apply(self, draft, move):
        if self.do:
            self.do(draft)

    def concerns(self, board, move):
        return self.reason is not None

    def refusal(self, board, move):
        return self.reason

    def describe(self, layout):
        return "Odd."


@frozen
class Clumsy(Odd):
    def move_gesture(self, board, move):
        return Gesture.select(("t1", 30))


def odd(do=None, move=None, reason=None):
    return Odd("odd", move or Move("odd", "deal", "odd"), do, reason)


def reverse_stock_unseen(draft):
    draft.contents[0] = draft.contents[0][::-1]


def flickering():
    answers = itertools.cycle([True, False, False])
    return Relation("now and then", lambda card, beneath: next(answers))


def three_home(board):
    return len(board.cards("foundation")) < 3


BROKEN = [
    ("options", {"options": [Option("cells", 1, choices=(1, "1"))]}, "reads back as 1"),
    ("options-matter", {"options": [Option("lucky", False)]}, "lucky=False and lucky=True"),
    ("layout", {"layout": [Amend("waste", at=(0.5, 0))]}, "stock .* overlaps waste"),
    ("relations", {"rules": [Amend("build", onto=UP & DOWN)]}, "no card meets"),
    ("relations", {"rules": [Amend("build", onto=flickering())]}, "changes its answers"),
    ("deal", {"rules": [Goal(all_empty("foundation"))]}, "is won before a move is made"),
    ("ending", {"rules": [Amend("goal", within=20)]}, "an end within 20 moves"),
    ("runs", {"rules": [odd(lambda draft: 1 / 0)]}, r"ZeroDivisionError.*test_checks\.py, line"),
    ("runs", {"rules": [Setup("trip", lambda draft: [][0])]}, "'trip' failed: IndexError"),
    ("cards", {"rules": [odd(lambda draft: draft.lay("t1", [Card("AS")]))]}, "extra AS"),
    ("cards", {"rules": [odd(move=Move.shift("odd", "t7", "t1", 2))]}, "covered or face down"),
    ("invariants", {"rules": [Invariant("few", Need("two at most", three_home))]}, "two at most"),
    (
        "invariants",
        {"layout": [Var("n", choices=(0,))], "rules": [odd(lambda draft: draft.set("n", 1))]},
        "'n' is 1, which is not among its choices",
    ),
    ("move-text", {"rules": [odd(move=Move("this, that", "deal", "odd"))]}, "single spaces"),
    ("move-text", {"rules": [odd(move=Move("DEAL", "deal", "odd"))]}, "both written"),
    ("move-text", {"rules": [odd(move=Move.deal("odd"))]}, "'draw' and 'odd' both offer deal"),
    ("gestures", {"rules": [Clumsy("odd", Move("odd", "wave", "odd"))]}, "card 30 of 't1'"),
    ("refusals", {"rules": [odd(reason=True)]}, "True instead of a sentence"),
    (
        "saving",
        {"layout": [Var("n")], "rules": [odd(lambda draft: draft.set("n", "7"))]},
        "reads back as another position",
    ),
    ("events", {"rules": [odd(reverse_stock_unseen)]}, "the events of odd do not lead"),
    ("scoring", {"rules": [Points("churn", 20, source="foundation")]}, "change nothing, yet score"),
    ("tables", {"rules": [odd(reason="never")]}, "lists odd, yet refuses it"),
]


@pytest.mark.parametrize(("check", "hooks", "message"), BROKEN, ids=[row[0] for row in BROKEN])
def test_the_check_can_fail(check, hooks, message, variant):
    (failure,) = examine(variant("klondike", **hooks), only=check).failures
    assert failure.check == check
    assert re.search(message, failure.message)


def test_a_way_to_a_failure_is_shortened(variant):
    rule = Invariant("few", Need("the waste is short", lambda board: len(board["waste"]) < 9))
    game = variant("klondike", options=[Drop("draw")], rules=[rule])
    (failure,) = examine(game, only="invariants").failures
    assert failure.command.endswith(f"--moves '{' '.join(['deal'] * 9)}'")
    assert len(load_game("klondike").parse_position(failure.position)["waste"]) == 9


def test_each_option_value_is_loaded(twin):
    code = """
        from cardtable import hookimpl
        @hookimpl
        def cardtable_rules(options):
            return {1: []}[options.draw]
    """
    (failure,) = examine(twin("klondike", code=code), only="loads").failures
    assert "with draw=3" in failure.message


def test_a_game_that_needs_this_process_fails_in_a_new_one(twin):
    path = twin("klondike", code="import sys; sys.modules['pytest']")
    (failure,) = examine(path, only="fresh-process").failures
    assert "fails in a new process" in failure.message


def test_importing_an_unrelated_game_is_advised_against(twin):
    path = twin("klondike", code="import cardtable; cardtable.game_info('hearts'); print('noise')")
    (advice,) = examine(path, only="fresh-process").advice
    assert advice.message.endswith("unrelated games: hearts.py")


def test_a_front_end_that_cannot_draw_is_reported():
    (failure,) = examine("klondike", only="drawing", draw=lambda view: view.nothing).failures
    assert "AttributeError" in failure.message


@pytest.mark.parametrize(
    ("kernel_moves", "message"),
    [
        (lambda position: {}, "kernel has other moves than the rules: lacks"),
        (lambda position: dict.fromkeys(map(str, position.legal_moves()), position), "kernel has"),
    ],
)
def test_a_kernel_that_differs_is_reported(kernel_moves, message, monkeypatch):
    monkeypatch.setattr("cardtable_harness.checks.moves.why_no_kernel", lambda game: None)
    monkeypatch.setattr("cardtable_harness.checks.moves.kernel_moves", kernel_moves)
    (failure,) = examine("king-albert", only="kernel").failures
    assert message in failure.message


def test_idle_rules_and_lenient_conditions_are_advice(variant):
    rules = [
        Drop("redeal"),
        Step("sleep", lambda board: False, print),
        Shift("tidy", "waste", to="tableau", when=Need("always so", lambda board: True)),
    ]
    report = examine(variant("klondike", rules=rules), only="coverage", strict=True)
    assert report.failures == ()
    assert [advice.message.partition(";")[0] for advice in report.advice] == [
        "the rule 'sleep' never fired",
        "the condition 'always so' of 'tidy' never refused a move",
    ]


def test_a_game_that_cannot_be_won_gets_advice(variant):
    (advice,) = examine(variant("golf", rules=[Drop("found")]), only="winnable").advice
    assert "the solver won none of" in advice.message


def test_missing_files_are_advice_unless_strict(twin):
    path, checks = twin("golf"), ["scenarios", "playthrough"]
    lenient, strict = examine(path, only=checks), examine(path, only=checks, strict=True)
    assert (lenient.failures, [advice.check for advice in lenient.advice]) == ((), checks)
    assert [failure.check for failure in strict.failures] == checks


@pytest.mark.slow
def test_loaded_games_and_rules_files_are_checked(tmp_path):
    text = '{"tableau piles": {"count": 4}, "max rank": 3}'
    (tmp_path / "small.json").write_text(text)
    assert check_game(parse_rules(text)) == check_game(tmp_path / "small.json") == []
    report = examine(load_game("klondike", ["aces-first"], draw=3), only="cards")
    assert report.game == "klondike -o draw=3 --house-rule aces-first"


def test_bad_requests():
    assert "did you mean 'klondike'" in check_game("klondyke")[0].message
    assert "takes 1 or 3" in check_game("klondike", draw=2)[0].message
    with pytest.raises(HarnessError, match="did you mean 'secrecy'"):
        examine("klondike", only="secret")
