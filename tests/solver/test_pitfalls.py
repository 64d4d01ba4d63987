"""Faults that other solvers have shipped."""

import pytest

import cardtable
from cardtable import (
    ACE,
    DOWN,
    KING,
    NEVER,
    OTHER_COLOUR,
    REST,
    SAME_SUIT,
    UP,
    Deck,
    Draw,
    Goal,
    Piles,
    Recycle,
    Shift,
    all_empty,
)
from cardtable_solver import solve

pytestmark = pytest.mark.parametrize("engine", ["kernel", "python"])


@pytest.fixture
def small_klondike(make_game):
    def make(ranks, columns, suits="CDHS", draw=1, redeals=None):
        layout = [
            Deck(suits=suits, ranks=range(1, ranks + 1)),
            Piles("stock", deal=REST, facing="down"),
            Piles("waste", at=(1, 0)),
            Piles("foundation", len(suits), at=(2, 0)),
            Piles("tableau", columns, at=(0, 1), fan="down", deal=1, facing="top"),
        ]
        onto = DOWN & OTHER_COLOUR
        rules = [
            Shift("found", "tableau waste", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
            Shift("build", "tableau waste", to="tableau", onto=onto, empty=KING, runs=True),
            Shift("take-back", "foundation", like="build"),
            Draw("draw", size=draw),
            Recycle("redeal", limit=redeals),
            Goal(all_empty("tableau stock waste")),
        ]
        return make_game(layout, rules)

    return make


def moves_of(result):
    return [str(move) for move in result.moves]


def test_a_card_may_have_to_come_straight_back_from_home(small_klondike, engine):
    # The three of hearts has just gone home, and must come back to hold the two of clubs.
    position = small_klondike(4, 2).parse_position(
        "f1: AH 2H\nt1: <4S> 3H\nt2: <4H> <4D> <4C> <3S> <3D> <3C> <2S> <2D> <AD> <AS> <AC> 2C"
    )
    after = position.play("t1-f1")
    assert moves_of(solve(after, engine=engine))[:2] == ["f1-t1", "t2-t1"]


def test_an_ace_on_a_draw_three_waste_may_have_to_wait(small_klondike, engine):
    game = small_klondike(4, 1, suits="HS", draw=3)
    for deal in range(1, 400):
        position = game.deal(deal).play("deal")
        if ACE(position["waste"][-1]):
            hasty = solve(position.play("waste-f"), engine=engine).verdict
            if hasty == "unwinnable" and solve(position, engine=engine).verdict == "winnable":
                return
    pytest.fail("no deal was won by leaving an ace on the waste")


def test_the_card_that_has_just_filled_a_space_may_move_next(make_game, engine):
    layout = [
        Deck(suits="HS", ranks=(1, 2, 3)),
        Piles("foundation", 2),
        Piles("reserve", at=(3, 0), deal=REST, facing="top"),
        Piles("tableau", 2, at=(0, 1), fan="down", deal=1),
    ]
    rules = [
        Shift("found", "tableau", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift("build", "tableau", to="tableau", onto=DOWN & OTHER_COLOUR, runs=True),
        Shift("refill", "reserve", to="tableau", onto=NEVER, auto=True),
        Goal(all_empty("tableau reserve")),
    ]
    position = make_game(layout, rules).parse_position("t1: AH\nt2: 3H\nr1: <3S> <2H> <AS> 2S")
    assert moves_of(solve(position, engine=engine))[:2] == ["t1-f1", "t1-t2"]


def test_a_face_down_card_is_not_taken_for_a_face_up_one(small_klondike, engine):
    game = small_klondike(4, 2, suits="HS")
    text = "t1: <4H> <3S> <2H> <AH> <AS> {} 2S\nt2: 4S"
    assert solve(game.parse_position(text.format("3H")), engine=engine).verdict == "winnable"
    assert solve(game.parse_position(text.format("<3H>")), engine=engine).verdict == "unwinnable"


@pytest.mark.parametrize(("used", "verdict"), [(0, "winnable"), (1, "unwinnable")])
def test_redeals_left_are_part_of_a_position(small_klondike, engine, used, verdict):
    game = small_klondike(3, 1, suits="S", redeals=1)
    position = game.parse_position(f"redeals: {used}\nwaste: AS 2S 3S")
    assert solve(position, engine=engine).verdict == verdict


@pytest.mark.parametrize(("name", "options"), [("klondike", {"draw": 3}), ("king-albert", {})])
def test_no_position_along_a_win_is_called_lost(engine, name, options):
    game = cardtable.load_game(name, **options)
    results = ((deal, solve(game.deal(deal), 60, nodes=5000)) for deal in range(1, 20))
    deal, result = next(pair for pair in results if pair[1].moves)
    position = game.deal(deal)
    for move in result.moves:
        position = position.play(move)
        most = 200 if engine == "kernel" else 20
        assert solve(position, 60, nodes=most, engine=engine).verdict != "unwinnable"


def test_an_old_option_is_not_kept(small_klondike, engine):
    text = "t1: 4S\nstock: <3S> <2S> <AS>"
    verdicts = [
        solve(small_klondike(4, 1, "S", draw=draw).parse_position(text), engine=engine).verdict
        for draw in (1, 3, 1)
    ]
    assert verdicts == ["winnable", "unwinnable", "winnable"]


def test_a_game_file_that_is_edited_is_read_again(tmp_path, engine):
    path = tmp_path / "mine.py"
    source = (
        '"""Mine."""\nfrom cardtable import *\ncardtable_extends = "king-albert"\n'
        "@hookimpl\ndef cardtable_rules():\n    return [Amend('build', {})]\n"
    )
    path.write_text(source.format("onto=NEVER, empty=NEVER"))
    assert solve(cardtable.load_game(path).deal(1), engine=engine).verdict == "unwinnable"
    path.write_text(source.format("onto=ANY"))
    again = solve(cardtable.load_game(path).deal(1), 60, nodes=300, engine=engine)
    assert again.verdict != "unwinnable"
