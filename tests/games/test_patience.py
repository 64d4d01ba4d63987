"""Faults that other patience programs have shipped, ruled out across the catalogue."""

import random

import pytest

from cardtable import IllegalMove, Table, load_game, obvious_move


def texts(position):
    return {str(move) for move in position.legal_moves()}


def longest(position, source, target):
    ends = source, target
    return max(move.size for move in position.legal_moves() if (move.source, move.target) == ends)


def test_a_face_down_card_is_no_part_of_a_run(position):
    start = position(load_game("klondike"), "t1: <9S> 8H 7C\nt2: TH\nt3: 9C")
    assert {move for move in texts(start) if move.startswith("t1")} == {"t1-t3x2"}
    with pytest.raises(IllegalMove, match="face-down"):
        start.play("t1-t2x3")


def test_one_cell_and_two_spaces_carry_eight_onto_a_card_but_four_into_a_space(position):
    run = "t1: QH JS TH 9S 8H 7S 6H 5S 4H\nc1: 2C\nc2: 2D\nc3: 2H\nt6: 2S\nt7: 3C"
    start = position(load_game("freecell"), f"{run}\nt2: QD\nt3: KS")
    assert longest(start, "t1", "t2") == 8
    assert longest(start, "t1", "t4") == 4
    with pytest.raises(IllegalMove, match="only room to move 8 cards"):
        start.play("t1-t3x9")


def test_spaces_for_kings_do_not_double_the_limit(position):
    start = position(load_game("forecell"), "t1: 9S 8H 7S\nt2: TH\nt3: 9C\nc1: 2C\nc2: 2D\nc3: 2H")
    assert "t1-t3x2" in texts(start)
    with pytest.raises(IllegalMove, match="only room to move 2 cards"):
        start.play("t1-t2x3")


def test_freecell_with_moves_only_into_a_cell_is_not_stuck(position):
    tops = "t1: 2C\nt2: 2D\nt3: 2H\nt4: 2S\nt5: 5C\nt6: 5D\nt7: 5H\nt8: 5S"
    start = position(load_game("freecell"), tops)
    assert {move.rule for move in start.legal_moves()} == {"park"}
    assert not Table(start).is_stuck


@pytest.mark.parametrize(("waste", "stuck"), [("9C 9D", True), ("9C AD", False)])
def test_klondike_is_stuck_when_a_whole_pass_offers_nothing(position, waste, stuck):
    tops = "t1: 2C\nt2: 2D\nt3: 2H\nt4: 2S\nt5: 5C\nt6: 5D\nt7: 5H"
    start = position(load_game("klondike"), f"{tops}\nwaste: {waste} 9H", rest="t7")
    assert texts(start) == {"deal"}
    assert Table(start).is_stuck == stuck


@pytest.mark.parametrize(
    "name", ["klondike", "freecell", "spiderette", "canfield", "pyramid", "fortunes-favor", "gaps"]
)
def test_every_shortcut_is_a_listed_move(name):
    table, chance = Table(load_game(name).deal(3)), random.Random(1)
    for _ in range(30):
        now = table.position
        for pile in now.game.layout.piles:
            assert obvious_move(now, now.legal_moves(), pile.name) in (None, *now.legal_moves())
        for ply in table.autoplay():
            assert ply.move in now.legal_moves()
            now = ply.position
        if now.is_over:
            break
        table.play(chance.choice(now.legal_moves()))
    assert len(table.moves) > 5


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("golf", "f1: 7H\nt1: 8S"),
        ("calculation", "f1: AC\nt1: 2S"),
        ("sir-tommy", "f1: AC\nt1: 2S"),
        ("aces-up", "t1: 2S\nt2: 3S"),
    ],
)
def test_automatic_play_leaves_a_real_choice_to_the_player(position, name, text):
    table = Table(position(load_game(name), text))
    assert "t1-f1" in texts(table.position)
    assert table.autoplay() == []


def test_pyramid_is_stuck_when_its_stock_only_goes_round(position):
    game = load_game("pyramid", redeals="unlimited")
    assert Table(position(game, "t1: 2C\nstock: 3C 4C 5C", rest="f1")).is_stuck
    assert not Table(position(game, "t1: 2C\nstock: JC 4C 5C", rest="f1")).is_stuck
