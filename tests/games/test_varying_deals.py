"""Deals and redeals whose shape or cards vary, so that no scenario can state them."""

import pytest

from cardtable import KING, Table, load_game


def columns(position):
    return [position[pile] for pile in position.piles("tableau")]


@pytest.mark.parametrize("deal", range(1, 6))
def test_each_column_of_kings_has_one_king_at_its_head(deal):
    for column in columns(load_game("kings").deal(deal)):
        assert [card for card in column if KING(card)] == [column[0]]


@pytest.mark.parametrize("name", ["thirty-six", "six-by-six"])
def test_an_ace_that_is_dealt_goes_home_and_is_not_replaced(name):
    start = load_game(name).deal(1)
    home, left = start.cards("foundation"), start.cards("tableau")
    assert {card.rank for card in home} == {1}
    assert 1 not in {card.rank for card in left}
    assert len(home) + len(left) == 36


def test_a_short_redeal_of_tvetes_grandfather_lays_its_hidden_cards_first(position):
    text = "f1: " + " ".join(f"{rank}C" for rank in "A23456789TJQK")
    laid = columns(position(load_game("tvetes-grandfather"), text, "t7").play("deal"))
    assert [sum(not card.face_up for card in column) for column in laid] == [0, 2, 4, 6, 5, 3, 1]
    assert [sum(card.face_up for card in column) for column in laid] == [1, 3, 3, 3, 3, 3, 2]


@pytest.mark.parametrize("name", ["chessboard", "dutchess", "terrace"])
def test_a_base_rank_is_shown_once_the_player_has_chosen_it(position, name):
    def shown(text):
        facts = Table(position(load_game(name), text)).view().facts()
        return [fact.text for fact in facts if fact.name == "base"]

    assert shown("t1: 9H") == []
    assert shown("f2: 9H") == ["nine"]
