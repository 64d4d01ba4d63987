import json
import statistics
from pathlib import Path

import pytest

import cardtable
from cardtable_bots import play_match

HIGH_CARD = Path(__file__).parent / "games" / "high_card.py"


def test_each_deal_is_played_from_every_seat_and_every_pass_is_made(hearts):
    openings = []

    class Witness:
        def __init__(self, game, seed):
            self.is_new = True

        def choose(self, view):
            if self.is_new:
                openings.append((view.var("round"), view.seat, view.scores))
            self.is_new = False
            return view.legal_moves()[0]

    play_match(hearts, [Witness, "random", "random", "random"], 16)
    assert openings == [(n, seat, (0, 0, 0, 0)) for n in range(1, 5) for seat in range(4)]


def first_move(game, seed):
    return type("First", (), {"choose": lambda self, view: view.legal_moves()[0]})()


def test_luck_cancels_out_between_players_who_play_alike(high_card):
    twin = lambda game, seed: first_move(game, seed)  # noqa: E731
    one, other = play_match(high_card, [first_move, twin, twin], 30).standings
    assert (one.seats, other.seats) == (1, 2)
    assert (one.points, one.error) == pytest.approx((5 / 3, 0))
    assert (other.gap, other.gap_error) == pytest.approx((0, 0))


def test_the_standard_error_is_taken_over_deals(high_card):
    def last_move(game, seed):
        return type("Last", (), {"choose": lambda self, view: view.legal_moves()[-1]})()

    bots = [last_move, first_move, first_move]
    each = [play_match(high_card, bots, 3, first=deal).standings[0] for deal in range(1, 10)]
    points, whole = [deal.points for deal in each], play_match(high_card, bots, 27).standings[0]
    assert each[0].error is None
    assert whole.points == pytest.approx(statistics.mean(points))
    assert whole.error == pytest.approx(statistics.stdev(points) / 3)
    assert whole.error > 0


def test_a_game_of_one_hand_can_be_matched():
    game = cardtable.load_game("hearts", target=1)
    (all_four,) = play_match(game, ["random"] * 4, 6).standings
    assert all_four.points >= 6.5


def test_processes_do_not_change_the_result(cli):
    def points(jobs):
        bots = ["simple", "random", "random"]
        run = cli("match", HIGH_CARD, *bots, "--hands", 5, "--jobs", jobs, "--json")
        assert run.status == 0 and "5/5 hands" in run.err
        return [
            (row["bot"], row["points"], row["error"]) for row in json.loads(run.out)["standings"]
        ]

    assert points(1) == points(2)


def test_the_command_reports_points_and_faults(cli, install_bot):
    install_bot("1 / 0")
    run = cli("match", HIGH_CARD, "rogue", "simple", "simple", "--hands", 6, "--jobs", 1)
    assert run.status == 0
    assert run.err.count("The bot 'rogue' raised ZeroDivisionError") == 1
    title, _, rogue, simple, _, caveat = run.out.splitlines()
    assert title == "High Card, 6 hands. The highest score is best."
    # `simple` stands in for it, so the two come out level.
    assert rogue.split()[2:5] == simple.split()[2:5]
    assert "+0.00 +/- 0.00" in simple
    assert (rogue.split()[5], simple.split()[5]) == (str(6 * 5), "0")
    assert "not all its own" in caveat


def test_strict_stops_at_the_first_fault(cli, install_bot):
    install_bot("1 / 0")
    run = cli("match", "hearts", "rogue", *["random"] * 3, "--strict", "--jobs", 1)
    assert (run.status, run.out) == (1, "")
    assert "by zero (rogue_bot.py, line 7) in hand 1, on deal 1" in run.err


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_bot_in_a_file_plays_and_its_prints_stay_out_of_the_json(jobs, cli, bot_file):
    bot = bot_file("print('thinking') or view.legal_moves()[0]")
    run = cli("match", "hearts", bot, *["random"] * 3, "--hands", 2, "--jobs", jobs, "--json")
    standing = json.loads(run.out)["standings"][0]
    assert (standing["bot"], standing["faults"]) == (str(bot), 0)


def test_a_match_waits_only_once_for_a_bot_that_never_returns(hearts, bot_file, monkeypatch):
    monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0.2")
    bot = bot_file("open(__file__ + '.calls', 'a').write('x') and __import__('time').sleep(99)")
    result = play_match(hearts, [str(bot), *["random"] * 3], 3)
    assert result.standings[0].faults == 3 * 16
    assert "did not return within 0.2 s (my_bot.py, line 7)" in result.reports[0]
    assert bot.with_suffix(".py.calls").read_text() == "x"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("hearts simple simple", "hearts has 4 seats, so name 4 bots, not 2"),
        ("hearts simple simple simple simpel", "did you mean 'simple'?"),
        ("hearts random random random random --jobs -1", "at least one job"),
        ("klondike simple", "klondike is for one player"),
        ("hearts random random random random --hands 0", "from 1 to 100000 hands, not 0"),
        ("hearts random random random random --first 2147483647", "the first deal is from 1 to"),
    ],
)
def test_bad_matches_are_refused(words, message, cli):
    run = cli("match", *words.split())
    assert (run.status, run.out) == (1, "")
    assert message in run.err
