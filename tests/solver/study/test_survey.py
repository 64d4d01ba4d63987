import json
from collections import Counter

import pytest

from cardtable_formats import load_rules
from cardtable_solver import Odds, SolverError, solve, survey


def test_the_interval_is_wilsons():
    # Newcombe's examples, from Statistics in Medicine 17 (1998), 857-872.
    assert (Odds(81, 182).low, Odds(81, 182).high) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert (Odds(0, 20).low, Odds(0, 20).high) == pytest.approx((0, 0.1611), abs=5e-5)


def test_undecided_deals_widen_the_interval_both_ways():
    assert Odds(60, 30, 10).low == Odds(60, 40).low
    assert Odds(60, 30, 10).high == Odds(70, 30).high
    assert (Odds(unknown=9).low, Odds(unknown=9).high) == (0, 1)


def test_the_counts_and_rows_are_the_solvers_verdicts(samples, rows):
    game, file, shown = load_rules(samples / "small.json"), samples / "rows.csv", []
    expected = {str(deal): solve(game.deal(deal)).verdict for deal in range(11, 31)}
    odds = survey(game, 20, first=11, file=file, jobs=1, progress=shown.append)
    assert odds == Odds(**Counter(expected.values()))
    assert {row["deal"]: row["verdict"] for row in rows(file)} == expected
    assert [so_far.deals for so_far in shown] == list(range(21))


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"deals": 0}, "number of deals"),
        ({"deals": 10**12}, "number of deals"),
        ({"first": 2**31 - 2}, "first deal"),
        ({"timeout": float("nan")}, "time limit"),
        ({"jobs": 0}, "number of jobs"),
        ({"jobs": 4, "memory": 2**27}, "64 MiB"),
    ],
)
def test_senseless_numbers_are_refused(pocket, wrong, message):
    with pytest.raises(SolverError, match=message):
        survey(pocket(), **{"deals": 5} | wrong)


def test_the_command_reports_one_survey_at_the_top_of_its_json(cli, samples, home, rows):
    run = cli("survey", samples / "small.json", "--deals", 10, "--jobs", 1, "--json")
    report = json.loads(run.out)
    assert (report["winnable"], report["unwinnable"], report["unknown"]) == (5, 5, 0)
    assert (report["low"], report["high"]) == (Odds(5, 5).low, Odds(5, 5).high)
    assert "10/10 deals" in run.err
    (file,) = (home / "surveys").iterdir()
    assert len(rows(file)) == 10
    assert str(file) in run.err


def test_options_and_house_rules_are_compared_side_by_side(cli, samples, rows):
    file = samples / "rows.csv"
    arguments = ["survey", samples / "pocket.py", "--deals", 4, "--jobs", 1, "--out", file]
    arguments += ["-o", "draw=1,3,1", "--compare-rule", "any-card-fills-a-space"]
    arguments += ["--house-rule", "no-taking-back"]
    table = [line.split() for line in cli(*arguments).out.splitlines()[2:6]]
    assert [words[1:-7] for words in table] == [
        [draw, "+no-taking-back", *extra]
        for draw in ("draw=1", "draw=3")
        for extra in ([], ["+any-card-fills-a-space"])
    ]
    surveys = json.loads(cli(*arguments, "--json").out)["surveys"]
    assert [one["winnable"] for one in surveys] == [int(words[-7]) for words in table]
    assert len({one["winnable"] for one in surveys}) > 1
    assert len(rows(file)) == 16


def test_a_bad_value_is_refused_before_any_solving(cli, samples):
    run = cli("survey", "klondike", "-o", "draw=1,2", "--out", samples / "rows.csv")
    assert run.status == 1
    assert "takes 1 or 3, not '2'" in run.err
    assert not (samples / "rows.csv").exists()
