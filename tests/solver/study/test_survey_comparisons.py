import json
import sys
from random import Random
from xml.etree import ElementTree

import pytest

from cardtable import Table
from cardtable_solver import Odds, SolverError, compare, survey
from cardtable_solver.surveys import task

VERDICTS = {"w": "winnable", "l": "unwinnable", "?": "unknown"}


def odds(letters):
    verdicts = {deal: VERDICTS[letter] for deal, letter in enumerate(letters, 1)}
    return Odds(*map(letters.count, "wl?"), verdicts=verdicts)


@pytest.fixture
def compared(cli, samples):
    game = samples / "pocket.py"
    return lambda *more: cli("survey", game, "--deals=6", "--jobs=1", "-o", "draw=1,3", *more)


def test_the_interval_of_a_difference_is_tangos():
    # The example of Fagerland, Lydersen and Laake, Statistics in Medicine 33 (2014), 2850-2875.
    found = compare(odds("wl" + "w" * 7 + "l" * 12), odds("ww" + "l" * 19))
    assert (found.gained, found.lost, found.undecided) == ((2,), (3, 4, 5, 6, 7, 8, 9), 0)
    assert (found.difference, found.low, found.high) == pytest.approx(
        (-0.286, -0.517, -0.026), abs=5e-4
    )


def test_the_interval_allows_for_any_outcome_of_the_undecided_deals():
    rng = Random(1)
    for _ in range(100):
        pair = ["".join(rng.choices("wwl?", k=8)) for _ in range(2)]
        settled = ["".join(rng.choice("wl") if c == "?" else c for c in side) for side in pair]
        wide, narrow = compare(*map(odds, pair)), compare(*map(odds, settled))
        assert -1 <= wide.low <= narrow.low <= narrow.difference <= narrow.high <= wide.high <= 1
    unknown = compare(odds("??"), odds("??"))
    assert (unknown.low, unknown.high, unknown.undecided) == (-1, 1, 2)


def test_surveys_of_other_deals_are_not_compared():
    with pytest.raises(SolverError, match="same deals"):
        compare(odds("wl"), odds("wlw"))


def test_each_change_is_compared_with_all_else_held(compared, pocket):
    report = json.loads(compared("--compare-rule", "no-taking-back", "--json").out)
    changes = {(change["before"], change["after"]): change for change in report["comparisons"]}
    assert list(changes) == [(0, 1), (0, 2), (1, 3), (2, 3)]
    one, three = (survey(pocket(draw=draw), 6, jobs=1) for draw in (1, 3))
    lost = [
        n for n in range(1, 7) if (one.verdicts[n], three.verdicts[n]) == ("winnable", "unwinnable")
    ]
    assert (changes[0, 2]["lost_deals"], changes[0, 2]["lost"]) == (lost, len(lost))
    assert changes[0, 2]["difference"] == pytest.approx(three.share - one.share)
    assert report["surveys"][0]["share"] == one.winnable / 6


def test_markdown_has_the_cells_of_the_plain_tables(compared):
    plain, markdown = compared().out.splitlines(), compared("--markdown").out.splitlines()
    assert markdown[3] == "|---|--:|--:|--:|--:|--:|"
    assert markdown[-1].replace("|", "").split() == plain[-1].split()
    assert plain[-1].startswith("draw=3 against draw=1 ")


@pytest.mark.slow
def test_a_plot_shows_the_rules_and_the_change(compared, tmp_path):
    pytest.importorskip("matplotlib")
    assert compared("--plot", tmp_path / "odds.svg").status == 0
    words = {text.strip() for text in ElementTree.parse(tmp_path / "odds.svg").getroot().itertext()}
    assert {"pocket draw=1", "pocket draw=3", "draw=3 against draw=1"} <= words
    assert compared("--plot", tmp_path / "odds.PNG").status == 0
    assert (tmp_path / "odds.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("name", "message"),
    [("odds.pdf", ".png or .svg"), ("no/odds.png", "no folder"), ("odds.png", "cardtable[plots]")],
)
def test_a_plot_that_cannot_be_made_is_refused_before_solving(
    compared, tmp_path, monkeypatch, name, message
):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    run = compared("--plot", tmp_path / name)
    assert (run.status, run.out, run.err.count("\n")) == (1, "", 1)
    assert message in run.err


def test_the_player_is_given_only_views_and_is_reported_beside_the_solver(
    compared, pocket, monkeypatch
):
    def first_move(view, timeout):
        assert not isinstance(view, Table) and view.seat == 0
        return next(iter(view.legal_moves()), None)

    def wins(position):
        for _ in range(300):
            position = position.play(moves[0]) if (moves := position.legal_moves()) else position
        return position.is_won

    monkeypatch.setattr(task, "suggest", first_move)
    report = json.loads(compared("--player", "hint", "--json").out)
    won = sum(wins(pocket(draw=1).deal(deal)) for deal in range(1, 7))
    player = report["surveys"][0]["player"]
    assert (player["won"], player["lost"]) == (won, 6 - won)
    assert "difference" in report["comparisons"][0]["player"]
    assert "follows the hints" in compared("--player", "hint").out
