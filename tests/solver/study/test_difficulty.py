from threading import Event

import pytest

from cardtable import load_game
from cardtable_solver import GRADES, SolverError, difficulty, graded_deal, solve, survey
from cardtable_solver.grades import grading

AGES = 3600


@pytest.fixture
def hopeless(pocket, samples):
    (samples / "hopeless.py").write_text(
        "from cardtable import Drop, hookimpl\n@hookimpl\n"
        "def cardtable_rules():\n    return [Drop('draw'), Drop('redeal')]\n"
    )
    return pocket(samples / "hopeless.py")


def test_grades_are_thirds_and_sixths_of_the_plays():
    grades = [grading._grade(wins, 12) for wins in range(13)]
    assert grades == ["hard"] * 3 + ["medium"] * 5 + ["easy"] * 5


@pytest.mark.parametrize("grade", GRADES)
def test_a_graded_deal_has_its_grade_and_can_be_won(pocket, grade):
    game = pocket()
    opening = game.deal(graded_deal(game, grade, AGES, seed=1))
    found = difficulty(opening, AGES)
    assert (found.grade, solve(opening, AGES).verdict) == (grade, "winnable")
    assert found.text == f"{grade}: a simple player won {found.wins} of 12 plays"


def test_the_player_never_wins_a_lost_deal(pocket):
    odds = survey(pocket(), 12, jobs=1)
    lost = [deal for deal, verdict in odds.verdicts.items() if verdict == "unwinnable"]
    assert {difficulty(pocket().deal(deal), AGES).wins for deal in lost} == {0}


def test_a_game_that_the_player_never_wins_is_not_graded(hopeless):
    assert difficulty(hopeless.deal(1), AGES).grade is None
    with pytest.raises(SolverError, match="cannot be graded, because"):
        graded_deal(hopeless, "hard", AGES)
    with pytest.raises(SolverError, match="cannot be graded, because"):
        survey(hopeless, 1, difficulty=True)


def test_running_out_of_time_gives_no_grade(pocket):
    (cancel := Event()).set()
    assert difficulty(pocket().deal(1), 2, cancel=cancel).text.endswith("graded in 2 seconds")
    with pytest.raises(SolverError, match="cannot be graded in 2 seconds"):
        graded_deal(pocket(), "easy", 2, cancel=cancel)


def test_senseless_requests_are_refused(pocket):
    with pytest.raises(SolverError, match="unknown difficulty 'esay'"):
        graded_deal(pocket(), "esay")
    with pytest.raises(SolverError, match="not a patience"):
        graded_deal(load_game("hearts"), "easy")
