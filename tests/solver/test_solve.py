"""`solve` as its callers see it: engines, limits and errors."""

import _thread
import subprocess
import sys
import threading

import pytest

import cardtable
from cardtable import NEVER, Amend, Need, RuleError, Shift, Step, hookimpl
from cardtable_solver import SolverError, kernel_moves, solve, why_no_kernel

FOR_EVER = 600
engines = pytest.mark.parametrize("engine", ["kernel", "python"])


@pytest.fixture(scope="module")
def endless():
    """A position that cannot be won, and is too large to search: one card has nowhere to go."""

    class NoRoom:
        """Spider with a foundation too few."""

        cardtable_extends = "spider"

        @hookimpl
        def cardtable_layout(self):
            return [Amend("foundation", count=7)]

    return cardtable.load_game(NoRoom(), suits=1).deal(1)


def freecell_with(*declarations):
    class Variant:
        """FreeCell, changed."""

        cardtable_extends = "freecell"

        @hookimpl
        def cardtable_rules(self):
            return declarations

    return cardtable.load_game(Variant())


@engines
def test_a_win_comes_with_moves_that_a_person_can_follow(engine):
    position = cardtable.load_game("freecell").deal(7)
    result = solve(position, FOR_EVER, engine=engine)
    assert (result.verdict, result.engine) == ("winnable", engine)
    assert len(result.moves) < 200
    for move in result.moves:
        position = position.play(str(move))
    assert position.is_won
    again = solve(position, engine=engine)
    assert (again.verdict, again.moves) == ("winnable", ())


def test_shortening_takes_moves_out():
    deals = [cardtable.load_game("king-albert").deal(number) for number in range(1, 9)]
    short, long = (
        sum(len(solve(deal, FOR_EVER, nodes=20_000, shorten=shorten).moves) for deal in deals)
        for shorten in (True, False)
    )
    assert 0 < short < long


def test_the_famous_freecell_deal_is_lost():
    assert solve(cardtable.load_game("freecell").deal(11982), FOR_EVER).verdict == "unwinnable"


def test_the_kernel_plays_nearly_every_patience():
    games = [cardtable.load_game(name) for name in cardtable.list_games()]
    playable = [game for game in games if why_no_kernel(game) is None]
    assert len(playable) >= 55
    for game in playable:
        assert solve(game.deal(1), FOR_EVER, nodes=1000).engine == "kernel"


class OwnShift(Shift):
    pass


@pytest.mark.parametrize(
    ("declaration", "words"),
    [
        (Amend("park", when=Need("always", lambda board: True)), "'park' has a condition"),
        (Amend("park", prefer=Need("always", lambda board: True)), "'park' has a condition"),
        (Step("idle", lambda board: False, lambda draft: None), "step 'idle'"),
        (OwnShift("own", "cell", to="tableau", onto=NEVER), "'own' is Python code"),
    ],
)
def test_python_in_the_rules_falls_back_and_says_why(declaration, words):
    position = freecell_with(declaration).deal(1)
    result = solve(position, nodes=10)
    assert result.engine == "python"
    assert words in result.reason
    with pytest.raises(SolverError, match=words):
        solve(position, engine="kernel")
    with pytest.raises(SolverError, match=words):
        kernel_moves(position)


def test_a_hook_is_obeyed():
    class NoCells:
        """FreeCell, where a hook refuses the cells."""

        cardtable_extends = "freecell"

        @hookimpl
        def cardtable_check_move(self, move):
            return "not today" if move.rule == "park" else None

    result = solve(cardtable.load_game(NoCells()).deal(1), FOR_EVER)
    assert (result.verdict, result.engine) == ("unwinnable", "python")
    assert "cardtable_check_move" in result.reason


def test_without_the_extension_solving_is_only_slower():
    program = (
        "import sys; sys.modules['cardtable_solver.kernel.native.rules'] = None\n"
        "import cardtable, cardtable_solver\n"
        "result = cardtable_solver.solve(cardtable.load_game('freecell').deal(7), 600)\n"
        "print(result.verdict, result.engine, result.reason)"
    )
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert output.stdout.startswith("winnable python ")
    assert "slower" in output.stdout


@engines
@pytest.mark.parametrize(
    "limit", [{"timeout": 0}, {"timeout": 0.02}, {"nodes": 500}, {"memory": 0}]
)
def test_a_search_that_is_cut_short_decides_nothing(endless, engine, limit):
    result = solve(endless, **{"timeout": FOR_EVER} | limit, engine=engine)
    assert (result.verdict, result.moves) == ("unknown", ())


@engines
def test_memory_bounds_the_positions_kept(endless, engine):
    small, large = (solve(endless, FOR_EVER, memory=n * 2**20, engine=engine) for n in (1, 2))
    assert 0 < small.nodes < large.nodes < 2**21 / 52


@engines
def test_another_thread_runs_meanwhile_and_can_cancel(endless, engine):
    cancel = threading.Event()
    threading.Timer(0.05, cancel.set).start()
    result = solve(endless, FOR_EVER, memory=2**40, engine=engine, cancel=cancel)
    assert result.verdict == "unknown"


@engines
def test_ctrl_c_stops_a_search(endless, engine):
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, _thread.interrupt_main).start()
        solve(endless, FOR_EVER, memory=2**40, engine=engine)


@engines
def test_automatic_rules_that_never_rest_are_reported(engine):
    game = freecell_with(Shift("fidget", "cell", to="cell", auto=True))
    with pytest.raises(RuleError, match="never come to rest"):
        solve(game.deal(1), engine=engine)


@engines
def test_a_position_whose_automatic_move_is_still_due(position, engine):
    game = cardtable.load_game("canfield")
    start = position(game, "f1: AC\nt1: 2C\nr1: <9H> <4D> 3C")
    result = solve(start, nodes=300, engine=engine)
    assert result.verdict != "unwinnable"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"timeout": -1}, "timeout takes a number"),
        ({"timeout": float("nan")}, "timeout takes a number"),
        ({"memory": "1G"}, "memory takes a number"),
        ({"engine": "kernal"}, "kernel"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(SolverError, match=words):
        solve(cardtable.load_game("freecell").deal(1), **arguments)


def test_only_a_whole_position_of_a_patience_is_solved():
    with pytest.raises(SolverError, match="not a patience"):
        solve(cardtable.load_game("hearts").deal(1))
    with pytest.raises(SolverError, match="takes a Position"):
        solve(cardtable.Table(cardtable.load_game("klondike").deal(1)).view(0))
