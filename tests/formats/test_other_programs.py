"""Our boards in fc-solve, and the boards of PySol's own generator in our games."""

import shutil
import subprocess
from functools import reduce

import pytest

from cardtable import Position, load_game
from cardtable_formats import parse_position, parse_solution, write_position

needs_fc_solve = pytest.mark.skipif(
    not shutil.which("fc-solve"), reason="fc-solve (Debian: freecell-solver-bin) is not installed"
)


def fc_solve(name, board):
    """The states of its solution, the first being the board as it understood it."""
    command = ["fc-solve", "--game", name.replace("-towers", "").replace("-", "_")]
    command += ["-p", "-t", "-sam", "--max-iters", "200000"]
    output = subprocess.run(command, input=board, capture_output=True, text=True, timeout=60).stdout
    assert "This game is solveable" in output, output
    return [part for part in output.split("\n\n") if part.startswith("Foundations:")]


def piles(position):
    return (
        [position[pile] for pile in position.piles("tableau")],
        sorted(cards for cards in position.contents if cards),
    )


@needs_fc_solve
@pytest.mark.parametrize("format", ["fc-solve", "pysol"])
@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("freecell", 24),
        ("bakers-game", 24),
        ("eight-off", 1),
        ("seahaven-towers", 2),
        ("simple-simon", 1),
    ],
)
def test_fc_solve_reads_our_boards_and_we_read_its_states(name, number, format):
    game = load_game(name)
    states = fc_solve(name, write_position(game.deal(number), format))
    assert piles(parse_position(game, states[0])) == piles(game.deal(number))
    assert parse_position(game, states[-1]).is_won
    late = parse_position(game, states[len(states) * 9 // 10])
    assert piles(parse_position(game, fc_solve(name, write_position(late, format))[0])) == piles(
        late
    )


@pytest.mark.parametrize(
    "name",
    "freecell forecell eight-off seahaven-towers simple-simon klondike yukon gypsy fan golf "
    "black-hole all-in-a-row bakers-dozen beleaguered-castle citadel".split(),
)
def test_pysols_boards_are_read_and_written_back_as_they_were(name, pysol_board):
    board = pysol_board(name, 617)
    ours = write_position(parse_position(load_game(name), board), "pysol")
    assert [line.rstrip(" -") for line in ours.splitlines()] == [
        line.rstrip(" -") for line in board.splitlines()
    ]


def test_pysols_freecell_board_is_our_deal_of_that_number(pysol_board):
    game = load_game("freecell")
    assert parse_position(game, pysol_board("freecell", 617)) == game.deal(617)


@needs_fc_solve
@pytest.mark.parametrize("number", [2, 3])
def test_a_mixed_run_goes_into_a_space_when_its_size_is_not_given(number):
    position = load_game("simple-simon").deal(number)
    command = ["fc-solve", "--game", "simple_simon", "-m", "-sn", "--max-iters", "200000"]
    board = write_position(position, "fc-solve")
    output = subprocess.run(command, input=board, capture_output=True, text=True, timeout=60).stdout
    assert reduce(Position.play, parse_solution(position, output), position).is_won
